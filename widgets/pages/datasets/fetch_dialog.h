#pragma once

#include "session/session.h"
#include "support/dialogs.h"
#include "workspace/fetch/catalog.h"

namespace limno {

// Offers the catalog with each source's address and terms. Once a download is done, its import dialog opens.
class FetchDialog : public FormDialog {
  Q_OBJECT

 public:
  FetchDialog(Session& session, const std::vector<PublicSource>& catalog, QWidget* parent);
};

}  // namespace limno
