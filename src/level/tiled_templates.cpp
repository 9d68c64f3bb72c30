#include "level/tiled_templates.hpp"

#include <array>

namespace foothold::detail::level {
namespace {

// In JSON, each item of a list is wrapped with its type.
// NOLINTNEXTLINE(misc-no-recursion): the file's nesting is limited
Json unwrapped(const Item& property) {
  if (property.text("type") != "list") return property.has("value") ? *property.find("value") : Json{};
  Json items = Json::array();
  for (const Json& item : property.list("value"))
    items.push_back(item.is_object() ? unwrapped(property.inside(item, "an item")) : item);
  return items;
}

// An object that has a form of its own takes none from its template.
void inherit(const Item& base, Json& merged) {
  constexpr std::array forms{"polygon", "polyline", "ellipse", "capsule", "point"};
  const bool hasForm =
      std::any_of(forms.begin(), forms.end(), [&](const char* form) { return merged.contains(form); });
  for (const auto& [key, value] : base.json().items()) {
    const bool isForm = std::find(forms.begin(), forms.end(), key) != forms.end();
    if (key != "properties" && !(isForm && hasForm)) merged.emplace(key, value);
  }
}

}  // namespace

void addPropertiesOf(const Item& owner, LevelProperties& properties) {
  const Json* const all = owner.find("properties");
  if (all != nullptr && all->is_object()) {
    for (const auto& [name, value] : all->items()) addProperty(name, value, properties);
    return;
  }
  for (const Json& each : owner.list("properties")) {
    const Item property = owner.inside(each, "a property");
    addProperty(property.text("name"), unwrapped(property), properties);
  }
}

std::string classOf(const Item& owner) { return owner.text(owner.text("class").empty() ? "type" : "class"); }

WholeObject::WholeObject(Item itsOwn, const Document& owner, Documents& documents)
    : own(std::move(itsOwn)), keys(own.json()), tileOwner(own.has("gid") ? &owner : nullptr) {
  std::vector<Item> ancestry{own};
  for (const Document* file = &owner; ancestry.back().has("template");) {
    file = &documents.open(file->beside(ancestry.back().text("template")), &ancestry.back());
    if (!file->item().has("object")) file->item().fail("it is no template");
    const Item base = file->item().inside(*file->item().find("object"), "its object");
    const auto isBase = [&](const Item& each) { return &each.json() == &base.json(); };
    if (ancestry.size() > limits::nesting || std::any_of(ancestry.begin(), ancestry.end(), isBase))
      base.fail("the template includes itself");
    if (tileOwner == nullptr && base.has("gid")) tileOwner = file;
    inherit(base, keys);
    ancestry.push_back(base);
  }
  for (auto each = ancestry.rbegin(); each != ancestry.rend(); ++each) {
    addPropertiesOf(*each, properties);
    if (!classOf(*each).empty()) type = classOf(*each);
  }
}

}  // namespace foothold::detail::level
