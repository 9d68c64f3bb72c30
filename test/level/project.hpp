// A small LDtk project.
#pragma once

#include <string>

namespace foothold::test {

inline const std::string ldtkLayers = R"("layerInstances": [
  {"__identifier": "Things", "__type": "Entities", "layerDefUid": 2, "__gridSize": 16, "__pxTotalOffsetX": 16, "entityInstances": [
    {"__identifier": "Player", "iid": "p", "px": [8, 32], "__pivot": [0.5, 1], "width": 16, "height": 24, "fieldInstances": [
      {"__identifier": "life", "__value": 3}, {"__identifier": "path", "__value": [{"cx": 1, "cy": 2}]}, {"__identifier": "key", "__value": null}]},
    {"__identifier": "Saw", "__tags": ["deadly"], "defUid": 4, "px": [32, 0], "__pivot": [0, 0], "width": 16, "height": 16}]},
  {"__identifier": "Art", "__type": "Tiles", "layerDefUid": 2, "__gridSize": 16, "__tilesetDefUid": 3, "gridTiles": [
    {"px": [0, 0], "t": 5, "f": 0}, {"px": [16, 0], "t": 5, "f": 1}, {"px": [32, 0], "t": 6, "f": 1}]},
  {"__identifier": "Grid", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 16, "__cWid": 4, "__cHei": 3, "__tilesetDefUid": 3,
   "intGridCsv": [0, 0, 0, 0, 2, 0, 0, 3, 1, 1, 1, 1], "autoLayerTiles": [{"px": [48, 0], "t": 6, "f": 0}]}])";

inline std::string ldtkProject(
    const std::string& levels = R"("levels": [{"identifier": "One", "pxWid": 64, "pxHei": 48, )" +
                                ldtkLayers + "}]") {
  return R"({"jsonVersion": "1.5.3", "defaultGridSize": 16, "defs": {
    "layers": [{"uid": 2}, {"uid": 1, "intGridValuesGroups": [{"uid": 1, "identifier": "walls"}], "intGridValues": [
      {"value": 1, "identifier": "moss", "groupUid": 1}, {"value": 2, "identifier": "Ladder"}, {"value": 3, "identifier": null}]}],
    "tilesets": [{"uid": 3, "identifier": "Cave", "tileGridSize": 16, "__cWid": 4, "__cHei": 4, "enumTags": [{"enumValueId": "OneWay", "tileIds": [5]}]}],
    "entities": [{"uid": 4, "renderMode": "Ellipse"}]}, )" +
         levels + "}";
}

}  // namespace foothold::test
