#pragma once

#include "search/queries/query_config.h"
#include "support/dialogs.h"

namespace limno {

class GenerateQueriesDialog : public FormDialog {
  Q_OBJECT

 public:
  using Callback = std::function<void(const QueryConfig& config, int seed)>;

  GenerateQueriesDialog(const QueryConfig& config, int seed, QWidget* parent, Callback then);
};

}  // namespace limno
