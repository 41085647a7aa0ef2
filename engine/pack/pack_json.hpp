#pragma once

#include "pack/fields.hpp"
#include "pack/model.hpp"
#include "pack/rules_json.hpp"

namespace mangala {

// Whatever is unusable is reported and kept, and is written back.

Step read_step(const Value& value);
Lesson read_lesson(const Value& value);
/// The value must be an object.
Pack read_pack(const Value& value);

Json write_step(const Step& step);
Json write_lesson(const Lesson& lesson);
Json write_pack(const Pack& pack);

/// What assets/pack.schema.json holds.
Json pack_schema();

}  // namespace mangala
