#pragma once

#include <locale>

namespace foothold::test {

/// While it lasts, the program writes and reads one and a half as "1,5", as a German game may.
class CommaLocale {
 public:
  CommaLocale() : before_(std::locale::global({std::locale::classic(), new Commas})) {}
  ~CommaLocale() { std::locale::global(before_); }
  CommaLocale(const CommaLocale&) = delete;
  CommaLocale& operator=(const CommaLocale&) = delete;

 private:
  struct Commas : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
  };

  std::locale before_;
};

}  // namespace foothold::test
