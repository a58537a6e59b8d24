#include "pages/run/setup_list.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QMenu>

#include "harness/driver.h"
#include "harness/plan/plan.h"
#include "harness/suite.h"
#include "pages/run/setup_dialog.h"
#include "text/strings.h"
#include "workspace/named_store.h"

namespace limno {
namespace {

QString withoutMnemonic(const std::string& text) {
  return toQt(shortened(text, 24)).replace(u'&', u"&&"_s);
}

}  // namespace

SetupList::SetupList()
    : grid_(new QGridLayout),
      menu_(new QMenu(this)),
      menuButton_(makeButton(tr("Set-ups"), "setupMenu", [] {})) {
  menuButton_->setMenu(menu_);
  setLayout(column({grid_, row({menuButton_, Stretch{}})}));
}

void SetupList::setSetups(const std::vector<Setup>& setups, const std::string& suite) {
  choices_ = setups;
  suite_ = suite;
  for (const Setup& ready : readySetupsFor(suite)) {
    const Driver& driver = driverOf(ready);
    const bool isSecondName =
        ready.options.empty() && std::ranges::count(driver.readyFormats, formatOf(ready)) > 0;
    if (!isSecondName && !driver.needsServer && std::ranges::count(choices_, ready.name, &Setup::name) == 0)
      choices_.push_back(ready);
  }
  showChoices(std::vector(setups.size(), true));
}

std::vector<Setup> SetupList::setups() const {
  std::vector<Setup> ticked;
  for (size_t i = 0; i < checks_.size(); ++i) {
    if (checks_[i]->isChecked()) ticked.push_back(choices_[i]);
  }
  return ticked;
}

void SetupList::edit(size_t place) {
  // A new set-up starts from the suite's default, or from the next ready one if that has nothing to tune.
  Setup setup = emptyPlan(suite_).setups.front();
  for (const Setup& ready : readySetupsFor(suite_)) setup = driverOf(setup).setupKeys.empty() ? ready : setup;
  if (place < choices_.size()) setup = choices_[place];
  if (place >= choices_.size()) setup.name = freeName(setup.name, namesOf(choices_));
  std::vector<std::string> taken = namesOf(choices_);
  std::erase(taken, setup.name);
  (new SetupDialog(setup, taken, suite_, window(), [this, name = setup.name](const Setup& edited) {
    // The set-up is found by name, as the list may have been filled anew meanwhile.
    const auto at = static_cast<size_t>(std::ranges::find(choices_, name, &Setup::name) - choices_.begin());
    choices_.resize(std::max(choices_.size(), at + 1));
    choices_[at] = edited;
    std::vector<bool> ticked(choices_.size());
    for (size_t i = 0; i < ticked.size(); ++i) ticked[i] = i == at || checks_[i]->isChecked();
    showChoices(ticked);
    Q_EMIT changed();
  }))->open();
}

void SetupList::showChoices(const std::vector<bool>& ticked) {
  qDeleteAll(std::exchange(checks_, {}));
  menu_->clear();
  menu_->addAction(tr("&Add…"), this, [this] { edit(choices_.size()); })->setObjectName("addSetup");
  menu_->addSeparator();
  for (size_t i = 0; i < choices_.size(); ++i) {
    const Setup& setup = choices_[i];
    QCheckBox* check = makeCheck(withoutMnemonic(setup.name), setup.name.c_str());
    check->setChecked(i < ticked.size() && ticked[i]);
    check->setToolTip(toQt(holdingText(driverOf(setup).storage, driverOf(setup).access)));
    grid_->addWidget(check, static_cast<int>(i / 2), static_cast<int>(i % 2));
    setTabOrder(menuButton_->previousInFocusChain(), check);
    connect(check, &QCheckBox::toggled, this, &SetupList::changed);
    checks_.push_back(check);
    menu_->addAction(tr("Change %1…").arg(withoutMnemonic(setup.name)), this, [this, i] { edit(i); });
  }
}

}  // namespace limno
