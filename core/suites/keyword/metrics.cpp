#include "suites/keyword/metrics.h"

#include "base/phrase.h"

namespace limno {

Glossary keywordGlossary() {
  return {
      .steps = {{.name = "import",
                 .help = "From the files, warm in the system's cache, to the finished graph in memory. Only "
                         "`ease` has this step.",
                 .title = [](const std::string&) { return phrase("Import"); }},
                {.name = "index",
                 .help = "Until the engine is ready for queries. `ease` starts from its graph, and finds its "
                         "regions only for a plan with `rank`. "
                         "The others start from [CSV files](engines.md#how-each-is-set-up), so their time "
                         "includes loading. The `size` of `ease` is that of its "
                         "index and its graph, without the labels.",
                 .title = [](const std::string&) { return phrase("Index"); }},
                {.name = "rank",
                 .help = "One query of [that task](search.md#five-tasks), to its whole answer. The group is "
                         "the query's group."},
                {.name = "match", .help = "The same, for the nodes that hold every keyword."},
                {.name = "connect", .help = "The same, for the nodes that have every keyword nearby."},
                {.name = "aggregate", .help = "The same, for the commonest keywords of the matching nodes."},
                {.name = "similar", .help = "The same, for the nodes that are most like the query."}}};
}

}  // namespace limno
