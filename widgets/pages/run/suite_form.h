#pragma once

#include <QWidget>

#include <map>
#include <set>

#include "harness/plan/plan.h"
#include "support/controls.h"

namespace limno {

// The fields of a plan that only one suite has: one for each of its keys that has a title. A field's object
// name is such as "stream.broker.address". A derived class may lay the fields out and add some of its own.
class SuiteForm : public QWidget {
 public:
  explicit SuiteForm(const std::string& suite);

  // Lays all fields out in one section, for a suite that has no class of its own.
  void layOutPlainly(const QString& heading);
  bool isEmpty() const { return layout() == nullptr; }

  // Returns more fields, for the plan's form to put where it has room; or null.
  virtual QWidget* secondPart() const { return nullptr; }
  virtual void setPlan(const Plan& plan);
  // Throws InputError, naming the field, for one that can't be read. A disabled field changes nothing.
  virtual void fillIn(Plan& plan) const;

 protected:
  // Takes a key such as "broker.address".
  template <class Field = QWidget>
  Field* field(const std::string& key) const {
    return static_cast<Field*>(fields_.at(key));
  }
  QFormLayout* addFields(QFormLayout* form, const std::vector<std::string>& keys);
  // Adds the fields that have no place yet, so that a new key shows without a change here.
  QFormLayout* addOtherFields(QFormLayout* form);
  // Is for a field that the derived class lays out itself.
  QWidget* takeField(const std::string& key);

 private:
  std::vector<std::string> keys_;  // in the order of their declaration
  std::map<std::string, QWidget*> fields_;
  std::set<std::string> placed_;
  std::map<std::string, std::vector<std::string>> shownPaths_;
};

}  // namespace limno
