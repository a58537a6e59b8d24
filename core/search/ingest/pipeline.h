#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "search/ingest/format.h"

namespace limno {

// Whole records of a file, as UTF-8.
struct Chunk {
  std::string text;
  uint64_t firstLine = 1;
};

// One chunk on its way into the graph. The chunk lives as long as the batch.
class Batch {
 public:
  Batch() = default;
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;
  virtual ~Batch() = default;

  // Runs beside other batches, so it must change nothing shared. If it throws, what it parsed up to then is
  // still merged, and the error counts only if merge() asks for more: a fault beyond the limit is none.
  virtual void parse(Chunk& chunk) = 0;
  // Runs alone, in the file's order. False stops the reading.
  virtual bool merge() = 0;
};

// How many bytes at the front of the text are whole records; 0 if it takes more text to find one.
using RecordCutter = std::function<size_t(std::string_view text)>;
// Called for each chunk in the file's order.
using BatchMaker = std::function<std::unique_ptr<Batch>(const Chunk& chunk)>;

// Tells how far the import is, given the position in the file being read.
void reportReading(const ImportContext& context, uint64_t position);

size_t wholeLineBytes(std::string_view text);

// Streams a file through a pipeline (cut, parse in parallel, merge) in bounded memory. Gives the number
// of its last line, or nothing if a batch stopped the reading.
std::optional<uint64_t> readInBatches(const InputFile& file, ImportContext& context, const RecordCutter& cut,
                                      const BatchMaker& makeBatch);

}  // namespace limno
