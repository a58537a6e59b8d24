#pragma once

#include "capabilities/stream_engine.h"
#include "harness/hosting/hosted.h"

namespace limno {

using StreamHost =
    Hosted<&startEngine<StreamEngine>, &StreamEngine::load, &StreamEngine::begin, &StreamEngine::check,
           &StreamEngine::end, &StreamEngine::isExactlyOnce, &StreamEngine::kill, &StreamEngine::resume>;

}  // namespace limno
