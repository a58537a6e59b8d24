#include "support/figure_tiles.h"

#include "support/controls.h"

namespace limno {

FigureTiles::FigureTiles() {
  setLayout(row({}));
}

void FigureTiles::setFigures(const std::vector<Figure>& figures) {
  while (tiles_.size() < figures.size()) {
    Tile tile{nullptr, makeLabel({}, Role::Muted), makeLabel({}, Role::Figure)};
    tile.frame = card(column({tile.name, tile.value}));
    tile.frame->layout()->setSpacing(0);
    layout()->addWidget(tile.frame);
    tiles_.push_back(tile);
  }
  for (size_t i = 0; i < tiles_.size(); ++i) {
    const Tile& tile = tiles_[i];
    tile.frame->setVisible(i < figures.size());
    if (i >= figures.size()) continue;
    tile.name->setText(figures[i].name);
    tile.value->setText(figures[i].value);
    setRole(tile.name, figures[i].alarming ? Role::Danger : Role::Muted);
    tile.frame->setToolTip(figures[i].detail.isEmpty() ? QString() : asRichText(figures[i].detail));
    tile.frame->setAccessibleDescription(figures[i].detail);
  }
}

}  // namespace limno
