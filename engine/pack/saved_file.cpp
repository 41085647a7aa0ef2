#include "pack/saved_file.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "pack/file.hpp"

namespace mangala {
namespace {

void read_checked(const Value& root, FileFormat format, const std::function<void(Fields&)>& read) {
  Fields fields(root);
  fields.required("format", [&](const Value& name) {
    if (name.string() != format.name) {
      name.refuse(msg("saved.wrong-format").with("format", std::string(format.name)));
    }
    return true;
  });
  fields.required("version", [&](const Value& number) {
    const int version = number.number(1, std::numeric_limits<int>::max());
    if (version > format.version) {
      number.refuse(
          msg("saved.newer-version").with("version", version).with("known", format.version));
    }
    return version;
  });
  fields.require_all_usable();
  read(fields);
  fields.report_misspelt_keys();
}

}  // namespace

Json start_saved_file(FileFormat format) {
  return {{"format", format.name}, {"version", format.version}};
}

void read_saved_file(std::string_view bytes, FileFormat format,
                     const std::function<void(Fields&)>& read) {
  Problems problems;
  const Json root = parse_json(bytes, problems);
  try {
    if (problems.empty()) {
      read_checked(Value(root, "", problems), format, read);
    }
  } catch (const Unusable&) {
    throw Error(located(problems.back()));
  }
  for (const Problem& problem : problems) {
    if (problem.severity == Severity::Error) {
      throw Error(located(problem));
    }
  }
}

}  // namespace mangala
