#pragma once

#include "pages/page.h"

namespace limno {

class HistoryPage : public Page {
  Q_OBJECT

 public:
  explicit HistoryPage(Session& session);
};

}  // namespace limno
