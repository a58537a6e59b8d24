#include "ingest/pipeline.h"

#include <tbb/parallel_pipeline.h>

#include <algorithm>
#include <atomic>
#include <exception>

#include "base/parallel.h"
#include "base/units.h"
#include "text/encoding.h"
#include "text/text_stream.h"

namespace limno {
namespace {

uint64_t countLineEnds(std::string_view text) {
  uint64_t count = 0;
  // Byte-wide sums let the compiler use whole vectors.
  for (; !text.empty(); text.remove_prefix(std::min<size_t>(text.size(), 224))) {
    uint8_t inBlock = 0;
    for (const char c : text.substr(0, 224)) inBlock += c == '\n' ? 1 : 0;
    count += inBlock;
  }
  return count;
}

class ChunkReader {
 public:
  ChunkReader(const InputFile& file, const RecordCutter& cut, size_t chunkBytes)
      : path_(file.path), stream_(file.open()), cut_(cut), chunkBytes_(chunkBytes) {}

  bool next(Chunk& chunk) {
    chunk.firstLine = line_;
    chunk.text.swap(rest_);
    rest_.clear();
    // Doubling keeps a long record from being searched again and again.
    while (stream_.append(
        chunk.text, std::clamp(chunk.text.size(), chunkBytes_, std::max(chunkBytes_, kLongestRecord / 16)))) {
      if (const size_t whole = cut_(chunk.text); whole > 0) {
        rest_.assign(chunk.text, whole);
        chunk.text.resize(whole);
        break;
      }
      if (chunk.text.size() > kLongestRecord) {
        throw InputError({path_, line_}, phrase("a record is longer than {}", formatBytes(kLongestRecord)));
      }
    }
    if (chunk.text.empty()) return false;
    line_ += countLineEnds(chunk.text);
    lastLine_ = chunk.text.ends_with('\n') ? line_ - 1 : line_;
    return true;
  }

  uint64_t position() const { return stream_.position(); }
  uint64_t lastLine() const { return lastLine_; }

 private:
  std::string path_;
  TextStream stream_;
  const RecordCutter& cut_;
  size_t chunkBytes_;
  std::string rest_;
  uint64_t line_ = 1;
  uint64_t lastLine_ = 0;
};

struct Item {
  Chunk chunk;
  std::unique_ptr<Batch> batch;
  std::exception_ptr error;  // held back until its turn, so that the first fault in the file is the one named
  uint64_t position = 0;
};

using ItemPointer = std::shared_ptr<Item>;

}  // namespace

void reportReading(const ImportContext& context, uint64_t position) {
  const auto share = [](uint64_t part, uint64_t whole) {
    return std::min(1.0, static_cast<double>(part) / static_cast<double>(std::max<uint64_t>(whole, 1)));
  };
  const double ofLimit = context.options.limit ? share(context.records, *context.options.limit) : 0;
  context.job.report(phrase("Reading"),
                     std::max(ofLimit, share(context.finishedBytes + position, context.totalBytes)));
}

size_t wholeLineBytes(std::string_view text) {
  return text.rfind('\n') + 1;
}

std::optional<uint64_t> readInBatches(const InputFile& file, ImportContext& context, const RecordCutter& cut,
                                      const BatchMaker& makeBatch) {
  ChunkReader reader(file, cut, context.options.chunkBytes);
  std::atomic<bool> stopped = false;
  bool readFailed = false;

  const auto read = [&](tbb::flow_control& flow) {
    auto item = std::make_shared<Item>();
    try {
      if (stopped || readFailed || !reader.next(item->chunk)) {
        flow.stop();
        return item;
      }
      item->position = reader.position();
      item->batch = makeBatch(item->chunk);
    } catch (const InputError&) {
      readFailed = true;
      item->error = std::current_exception();
    }
    return item;
  };
  const auto parse = [&](ItemPointer item) {
    if (!item->batch || stopped) return item;
    try {
      repairUtf8(item->chunk.text);
      item->batch->parse(item->chunk);
    } catch (const InputError&) {
      item->error = std::current_exception();
    }
    return item;
  };
  // Thrown only once the pipeline has drained, as TBB leaks the items of one that it cancels.
  std::exception_ptr failure;
  const auto merge = [&](const ItemPointer& item) {
    if (stopped) return;
    try {
      stopped = item->batch && !item->batch->merge();
      if (item->error && !stopped) std::rethrow_exception(item->error);
      reportReading(context, item->position);
    } catch (...) {
      failure = std::current_exception();
      stopped = true;
    }
  };
  tbb::parallel_pipeline(2 * availableThreads(),
                         tbb::make_filter<void, ItemPointer>(tbb::filter_mode::serial_in_order, read) &
                             tbb::make_filter<ItemPointer, ItemPointer>(tbb::filter_mode::parallel, parse) &
                             tbb::make_filter<ItemPointer, void>(tbb::filter_mode::serial_in_order, merge));
  if (failure) std::rethrow_exception(failure);
  context.finishedBytes += file.bytes;
  return stopped ? std::nullopt : std::optional(reader.lastLine());
}

}  // namespace limno
