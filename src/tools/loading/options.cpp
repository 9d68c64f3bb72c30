#include "tools/loading/options.hpp"

#include <CLI/CLI.hpp>

namespace foothold::loading {

void addOptions(CLI::App& app, Request& request) {
  const std::string group = "For a Tiled or LDtk file";
  app.add_option("--level", request.level, "Which of several levels (default: the first)")
      ->type_name("NAME")
      ->group(group);
  app.add_option(
         "--as", request.rules,
         "Take what has that name for solid, one-way, ladder, water, hazard, start, goal, pickup or nothing")
      ->type_name("ROLE=NAME")
      ->allow_extra_args(false)
      ->group(group);
  app.add_option("--rules", request.rulesFile, "A file with such a rule on each line")
      ->type_name("FILE")
      ->group(group);
  app.add_option("--tile", request.tileSize, "A tile's width in metres (default: 1)")
      ->type_name("METRES")
      ->group(group);
}

}  // namespace foothold::loading
