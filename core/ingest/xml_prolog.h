#pragma once

#include <memory>

#include "ingest/pipeline.h"
#include "ingest/xml_entities.h"

namespace limno {

// Throws InputError if the file declares an encoding that isn't read.
void checkXmlEncoding(const InputFile& file);

// The entities known up to the end of a chunk, given those known before it.
std::shared_ptr<const XmlEntities> entitiesThrough(const Chunk& chunk,
                                                   std::shared_ptr<const XmlEntities> before,
                                                   const std::string& path);

}  // namespace limno
