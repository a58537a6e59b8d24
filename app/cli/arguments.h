#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "search/ease/index/radius.h"
#include "search/ease/rank.h"
#include "search/ingest/import.h"
#include "search/queries/query_config.h"

namespace limno {

// This struct holds all that can be said on the command line. Each command reads its own part.
struct Arguments {
  std::string workspace;
  std::optional<int> threads;
  bool json = false;

  std::string name;  // of the dataset, generator, plan or run that the command is about
  std::vector<std::string> words;
  std::string out;
  bool force = false;

  ImportOptions import;
  uint64_t scale = 0;
  uint64_t seed = 1;
  std::string catalog;
  std::string proxy;
  bool again = false;
  bool noImport = false;
  std::string remove;
  std::vector<std::string> rename;

  RadiusRequest radius;
  QueryConfig config;
  std::string task = "rank";
  std::string engine = "ease";
  size_t top = kDefaultTop;
  bool all = false;
  std::string version;
  std::string suite = "keyword";

  std::string label;
  std::string dataset;
  bool check = false;
  bool verbose = false;
  std::string otherRun;
  std::vector<std::string> setups;
  std::optional<double> failOver;
  std::string junit;
  std::string markdown;
  std::string query;
  std::optional<double> scaleFactor;
  bool raw = false;
  std::string setup;
  std::optional<int> budget;
};

}  // namespace limno
