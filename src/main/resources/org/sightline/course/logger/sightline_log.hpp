// Sightline logger for C++11 and later. It records a game, and `sightline run.jsonl` plays it back.
//
//   #include "sightline_log.hpp"
//
//   sightline::Log log("run.jsonl");  // A global needs another name, because <cmath> has a log.
//   log.map(tiles, 32);
//   log.agent(frame, "enemy", x, y).heading(90).target(tx, ty).state("chase").var("waypoint", 2);  // in every frame
//
// A point or a cell is {x, y}, a std::pair, or anything with members x and y. Text is UTF-8. Headings are in degrees.
// A crash loses the last twentieth of a second, unless SIGHTLINE_FLUSH_EVERY_LINE is defined in the whole program.
#pragma once

#include <cstdio>
#include <initializer_list>
#include <iterator>
#include <string>
#include <type_traits>
#include <utility>

// These compilers have no threads, or have them only with -pthread.
#if !defined(SIGHTLINE_FLUSH_EVERY_LINE) &&                                                  \
    (defined(__EMSCRIPTEN__) || (defined(__GLIBCXX__) && !defined(_GLIBCXX_HAS_GTHREADS)) || \
     (defined(__GLIBC__) && __GLIBC_MINOR__ < 34 && !defined(_REENTRANT)))
#define SIGHTLINE_FLUSH_EVERY_LINE
#endif
#ifndef SIGHTLINE_FLUSH_EVERY_LINE
#include <atomic>
#include <chrono>
#include <thread>
#endif

namespace sightline {

// A value as JSON. Numbers, booleans, enums, text, nullptr, points and containers of them all convert to it.
class Value {
 public:
  std::string json;

  template <class T>
  Value(const T& value) { add(value, Best()); }
  Value(std::initializer_list<Value> items) { add(items, Best()); }

  // Returns the value as JSON text, so that the state 3 is written "3".
  std::string text() const { return json[0] == '"' || json == "null" ? json : Value(json).json; }

 private:
  // If a type fits several overloads of add, these tags choose among them.
  struct Last {};
  struct Next : Last {};
  struct Best : Next {};

  void add(std::nullptr_t, Best) { json += "null"; }

  template <class T>
  typename std::enable_if<std::is_same<T, char*>::value || std::is_same<T, const char*>::value>::type add(
      const T& text, Best) {
    text ? addText(text) : add(nullptr, Best());
  }

  // A row such as char[20] may have no zero at its end.
  template <std::size_t N>
  void add(const char (&text)[N], Best) { addText(std::string(text, N).c_str()); }

  template <class T>
  auto add(const T& text, Best) -> decltype(void(text.find_first_of("")), void(text.substr())) {
    addText(std::string(text));
  }

  void addText(const std::string& text) {
    json += '"';
    for (char c : text) {
      if (static_cast<unsigned char>(c) < ' ') {
        json += c < 16 ? "\\u000" : "\\u001";
        json += "0123456789abcdef"[c % 16];
      } else {
        if (c == '"' || c == '\\') json += '\\';
        json += c;
      }
    }
    json += '"';
  }

  template <class T>
  typename std::enable_if<std::is_integral<T>::value || std::is_enum<T>::value>::type add(T value, Best) {
    if (std::is_same<T, bool>::value) json += static_cast<bool>(value) ? "true" : "false";
    else if (std::is_same<T, char>::value) addText(std::string(1, static_cast<char>(value)));
    else if (std::is_unsigned<T>::value) json += std::to_string(static_cast<unsigned long long>(value));
    else json += std::to_string(static_cast<long long>(value));
  }

  // Reads what printf wrote, because std::isnan is always false under -ffast-math and a locale may use a comma.
  template <class T>
  typename std::enable_if<std::is_floating_point<T>::value>::type add(T value, Best) {
    char printed[48];
    std::snprintf(printed, sizeof printed, "%.*g", sizeof value == sizeof(float) ? 7 : 12, static_cast<double>(value));
    const char* c = printed + (printed[0] == '-');
    if (*c == 'n') {
      json += "NaN";
    } else if (*c == 'i') {
      json += c == printed ? "Infinity" : "-Infinity";
    } else {
      for (c = printed; *c; ++c) {
        if ((*c >= '0' && *c <= '9') || *c == '-' || *c == '+' || *c == 'e') json += *c;
        else if (json.back() != '.') json += '.';
      }
    }
  }

  template <class T>
  auto add(const T& point, Best) -> decltype(void(point.x + point.y)) { addPair(point.x, point.y); }
  template <class T>
  auto add(const T& pair, Best) -> decltype(void(pair.second)) { addPair(pair.first, pair.second); }
  template <class T>
  auto add(const T& value, Best) -> decltype(void(value.json)) { json += value.json; }

  // Pointers and std::optional, which are null if they are empty.
  template <class T>
  auto add(const T& pointer, Last) -> decltype(void(*pointer)) {
    pointer ? add(*pointer, Best()) : add(nullptr, Best());
  }

  template <class T>
  auto add(const T& items, Next) -> decltype(void(std::begin(items))) {
    json += '[';
    for (const auto& item : items) {
      if (json.back() != '[') json += ',';
      add(item, Best());
    }
    json += ']';
  }

  template <class X, class Y>
  void addPair(const X& x, const Y& y) { json += '[' + Value(x).json + ',' + Value(y).json + ']'; }
};

// One line of the recording. Its methods add to the line, which is written at the end of the statement.
class Line {
 public:
  explicit Line(std::FILE* to) : file(to) { members.reserve(256); }
  Line(Line&& other) : file(other.file), members(std::move(other.members)), vars(std::move(other.vars)) {
    other.file = nullptr;
  }

  ~Line() {
    if (!file) return;
    if (!vars.empty()) members.append(",\"vars\":").append(vars) += '}';
    members += "}\n";
    std::fwrite(members.data(), 1, members.size(), file);
#ifdef SIGHTLINE_FLUSH_EVERY_LINE
    std::fflush(file);
#endif
  }

  // After agent. The target, the state, the radius and the variables hold until given again; nullptr ends one.
  Line& heading(const Value& degrees) { return with("heading", degrees.json); }
  Line& target(const Value& point) { return with("target", point.json); }
  Line& target(const Value& x, const Value& y) { return with("target", '[' + x.json + ',' + y.json + ']'); }
  Line& state(const Value& name) { return with("state", name.text()); }
  Line& say(const Value& text) { return with("say", text.text()); }
  Line& radius(const Value& size) { return with("radius", size.json); }
  Line& teleport(bool meant = true) { return meant ? with("teleport", "true") : *this; }
  Line& var(const std::string& name, const Value& value) {
    vars.append(vars.empty() ? "{" : ",").append(Value(name).json).append(":").append(value.json);
    return *this;
  }

  // After map.
  Line& walls(const Value& symbols) { return with("walls", symbols.json); }
  Line& origin(const Value& point) { return with("origin", point.json); }
  Line& shapes(const Value& polygonsOrBoxes) { return with("shapes", polygonsOrBoxes.json); }
  Line& mapFile(const Value& name) { return with("map", name.text()); }
  Line& picture(const Value& name) { return with("picture", name.text()); }
  Line& title(const Value& text) { return with("title", text.text()); }
  Line& yUp() { return with("yUp", "true"); }
  Line& radians() { return with("radians", "true"); }

 private:
  friend class Log;
  std::FILE* file;
  std::string members, vars;

  Line& with(const char* key, const std::string& json) {
    members.append(members.empty() ? "{\"" : ",\"").append(key).append("\":").append(json);
    return *this;
  }
};

// One recording. A file that cannot be opened only prints a warning.
class Log {
  using In = const Value&;

 public:
  explicit Log(const std::string& name = "run.jsonl") : file(std::fopen(name.c_str(), "wb")) {
    if (!file) {
      std::perror(("Sightline cannot record: " + name).c_str());
      return;
    }
    map();
#ifndef SIGHTLINE_FLUSH_EVERY_LINE
    // A thread flushes, so that the last lines reach the file even while the game is paused or hangs.
    flusher = std::thread([this] {
      for (; !closing; std::fflush(file)) std::this_thread::sleep_for(std::chrono::milliseconds(50));
    });
#endif
  }

  Log(const Log&) = delete;
  Log& operator=(const Log&) = delete;

  ~Log() {
    if (!file) return;
#ifndef SIGHTLINE_FLUSH_EVERY_LINE
    closing = true;
    flusher.join();
#endif
    std::fclose(file);
  }

  // Gives the map before the first frame. Rows are text, where # is a wall, or numbers, where 0 is ground.
  Line map(In tiles, In tileSize = 32) {
    return std::move(map().with("tiles", tiles.json).with("tileSize", tileSize.json));
  }
  Line map() { return std::move(Line(file).with("recording", "1")); }

  Line agent(In frame, In name, In x, In y) {
    return std::move(about(frame, name).with("at", '[' + x.json + ',' + y.json + ']'));
  }
  void say(In frame, In name, In text) { about(frame, name).say(text); }
  void gone(In frame, In name) { about(frame, name).with("at", "null"); }

  // Says that a cell has changed: '#' is a wall, and '.' is ground.
  void tile(In frame, In at, In symbol) {
    Line(file).with("frame", frame.json).with("cell", at.json).with("tile", symbol.json);
  }

  // A drawing is shown for one frame. The legend can hide each layer. A box is {x, y, width, height}.
  void line(In frame, In name, In from, In to, In layer = nullptr) {
    draw(frame, name, "\"line\":[" + from.json + ',' + to.json + ']', layer);
  }
  void path(In frame, In name, In points, In layer = nullptr) { draw(frame, name, "\"path\":" + points.json, layer); }
  void circle(In frame, In name, In centre, In radius, In layer = nullptr) {
    draw(frame, name, "\"circle\":" + centre.json + ",\"radius\":" + radius.json, layer);
  }
  void box(In frame, In name, In bounds, In layer = nullptr) { draw(frame, name, "\"box\":" + bounds.json, layer); }
  void point(In frame, In name, In at, In layer = nullptr) { draw(frame, name, "\"point\":" + at.json, layer); }
  void cell(In frame, In name, In at, In layer = nullptr) { draw(frame, name, "\"cell\":" + at.json, layer); }
  void label(In frame, In name, In text, In at, In layer = nullptr) {
    draw(frame, name, "\"label\":" + text.text() + ",\"at\":" + at.json, layer);
  }

  // The steps of a search. A cell is {column, row}. A path of no cells means that there is no path.
  void searchStart(In frame, In name, In from, In to) {
    search(frame, name, "\"start\"").with("from", from.json).with("to", to.json);
  }
  void searchOpen(In frame, In name, In at, In g, In h, In parent = nullptr) {
    Line open = search(frame, name, "\"open\"");
    open.with("cell", at.json).with("g", g.json).with("h", h.json);
    if (parent.json != "null") open.with("parent", parent.json);
  }
  void searchExpand(In frame, In name, In at, In g, In h) {
    search(frame, name, "\"expand\"").with("cell", at.json).with("g", g.json).with("h", h.json);
  }
  void searchPath(In frame, In name, In cells) { search(frame, name, "\"path\"").with("cells", cells.json); }

 private:
  std::FILE* file;
#ifndef SIGHTLINE_FLUSH_EVERY_LINE
  std::atomic<bool> closing{false};
  std::thread flusher;
#endif

  Line about(In frame, In name) { return std::move(Line(file).with("frame", frame.json).with("agent", name.text())); }
  Line search(In frame, In name, const char* step) { return std::move(about(frame, name).with("search", step)); }
  void draw(In frame, In name, const std::string& shape, In layer) {
    about(frame, name).with("draw", "[{" + shape + (layer.json == "null" ? "" : ",\"layer\":" + layer.text()) + "}]");
  }
};

}  // namespace sightline
