#include "text/interner.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include <string>
#include <vector>

namespace limno {
namespace {

struct Strings {
  std::string bytes;
  std::vector<uint64_t> offsets{0};

  std::string_view operator[](uint32_t id) const {
    return {bytes.data() + offsets[id], offsets[id + 1] - offsets[id]};
  }
};

// The set holds eight bytes a string, and grows without reading the strings again.
struct Entry {
  uint32_t id;
  uint32_t hash;
};

struct Probe {
  std::string_view text;
  uint32_t hash;
};

struct StoredHash {
  using is_transparent = void;
  size_t operator()(const auto& key) const { return key.hash; }
};

struct SameString {
  using is_transparent = void;
  const Strings* strings;
  bool operator()(Entry first, Entry second) const { return first.id == second.id; }
  bool operator()(const Probe& probe, Entry entry) const {
    return probe.hash == entry.hash && probe.text == (*strings)[entry.id];
  }
  bool operator()(Entry entry, const Probe& probe) const { return (*this)(probe, entry); }
};

}  // namespace

struct Interner::Table {
  Strings strings;
  boost::unordered_flat_set<Entry, StoredHash, SameString> entries{0, StoredHash(), SameString{&strings}};
};

Interner::Interner() : table_(std::make_unique<Table>()) {}

Interner::~Interner() = default;

Interner::Interned Interner::intern(std::string_view text, uint32_t textHash) {
  const auto found = table_->entries.find(Probe{text, textHash});
  if (found != table_->entries.end()) return {found->id, false};
  const uint32_t id = size();
  table_->strings.bytes += text;
  table_->strings.offsets.push_back(table_->strings.bytes.size());
  table_->entries.insert(Entry{id, textHash});
  return {id, true};
}

uint32_t Interner::size() const {
  return static_cast<uint32_t>(table_->entries.size());
}

std::string_view Interner::operator[](uint32_t id) const {
  return table_->strings[id];
}

}  // namespace limno
