// Each contender is timed alone, call by call, inside the same running game. The cost of reading the clock is
// measured in the same way and taken off.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>
#include <map>

#include "tools/bench/courses.hpp"
#include "tools/bench/crowds.hpp"
#include "tools/bench/stack.hpp"

namespace foothold::bench {
namespace {

constexpr int ticksPerRun = 1200;
constexpr int repetitions = 15;
constexpr int scalingRepetitions = 5;
constexpr int crowdSteps = 60;
constexpr int crowdRepetitions = 7;

enum class Contender { clock, query, fan, mover, world, batched, motor };
constexpr std::array<const char*, 7> contenderNames{"clock", "query",   "fan",  "mover",
                                                    "world", "batched", "motor"};

std::string nameOf(const std::string& course, Contender contender) {
  return course + "/" + contenderNames.at(static_cast<std::size_t>(contender));
}

template <class Work>
double secondsFor(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double timeTick(Player& player, Contender contender) {
  const Request request = player.nextRequest();
  if (contender >= Contender::world) {
    const auto start = std::chrono::steady_clock::now();
    const MoveResult result =
        contender == Contender::motor ? player.stepMotor(request) : player.move(request);
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    player.apply(result);
    return spent.count();
  }
  const double seconds = secondsFor([&] {
    if (contender == Contender::query) benchmark::DoNotOptimize(bareQuery(request));
    if (contender == Contender::fan) benchmark::DoNotOptimize(rayFan(request));
    if (contender == Contender::mover) benchmark::DoNotOptimize((*box2dMover)(request));
  });
  player.apply(player.move(request));
  return seconds;
}

void timeCourse(benchmark::State& state, const Course& course, Contender contender) {
  Stage stage;
  course.build(stage);
  Player player{stage, course, course.start,
                contender == Contender::batched ? RayCasting::batched : RayCasting::world};
  stage.step(dt);
  while (state.KeepRunning()) {
    state.SetIterationTime(timeTick(player, contender));
    stage.step(dt);
  }
}

enum class Timed { step, stepOnTwoThreads, fans, worldStep };

struct CrowdRun {
  const char* name;
  Layout layout;
  int count;
  Timed timed = Timed::step;
};

constexpr std::array<CrowdRun, 11> crowdRuns{
    {{"crowd/spread", Layout::spread, 1000},
     {"crowd/fans", Layout::spread, 1000, Timed::fans},
     {"crowd/row", Layout::pushedRow, 32},
     {"crowd/small horde", Layout::horde, 100},
     {"crowd/large horde", Layout::horde, 1000},
     {"crowd/one point", Layout::onePoint, 100},
     {"crowd/small heap", Layout::heap, 200},
     {"crowd/large heap", Layout::heap, 2000},
     {"crowd/one thread", Layout::spread, 10'000},
     {"crowd/two threads", Layout::spread, 10'000, Timed::stepOnTwoThreads},
     {"crowd/Box2D", Layout::spread, 10'000, Timed::worldStep}}};

// The time is for one character.
void timeCrowd(benchmark::State& state, const CrowdRun& run) {
  Crowd crowd{run.layout, run.count};
  const ParallelFor threads = run.timed == Timed::stepOnTwoThreads ? onTwoThreads : ParallelFor{};
  // The first step allocates.
  crowd.characters.step(dt, threads);
  crowd.stepWorld();
  while (state.KeepRunning()) {
    crowd.press();
    const double fans =
        run.timed == Timed::fans ? secondsFor([&] { benchmark::DoNotOptimize(crowd.castFans()); }) : 0;
    const double step = secondsFor([&] { crowd.characters.step(dt, threads); });
    const double worldStep = secondsFor([&] { crowd.stepWorld(); });
    const double other = run.timed == Timed::fans ? fans : worldStep;
    state.SetIterationTime((run.timed <= Timed::stepOnTwoThreads ? step : other) /
                           static_cast<double>(crowd.characters.ids().size()));
  }
}

// Keeps each benchmark's best repetition, in nanoseconds: the one that the rest of the machine disturbed
// least.
class Summary : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    PrintBasicContext(&GetErrorStream(), context);
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      double& best = best_.try_emplace(run.run_name.function_name, detail::infinity).first->second;
      best = std::min(best, run.GetAdjustedRealTime());
    }
  }

  void Finalize() override {
    printRatios();
    fmt::print("\nHow the time of a move grows, and that of a bare query\n");
    for (const auto& [small, large] : scalingCourses()) {
      const double before = timeOf(small.name, Contender::world);
      const double after = timeOf(large.name, Contender::world);
      fmt::print("{:>20} {:6.0f} ns  {:>24} {:6.0f} ns  x{:.1f}  query x{:.1f}\n", small.name, before,
                 large.name, after, after / before,
                 timeOf(large.name, Contender::query) / timeOf(small.name, Contender::query));
    }
    printCrowds();
    if (std::isnan(raw("idle/world"))) return;  // A filter has left the courses out.
    fmt::print(
        "\nA move on those courses used up to {} bytes of stack. A controller takes {}, and a character "
        "{}.\n",
        mostStackUsed(), sizeof(Controller2D), sizeof(Character));
  }

 private:
  double raw(const std::string& name) const { return best_.count(name) != 0 ? best_.at(name) : std::nan(""); }

  double timeOf(const std::string& course, Contender contender) const {
    if (course == "mix") {
      double sum = 0;
      for (const Course& each : everydayCourses())
        sum += raw(nameOf(each.name, contender)) - raw("idle/clock");
      return sum / static_cast<double>(everydayCourses().size());
    }
    return raw(nameOf(course, contender)) - raw("idle/clock");
  }

  void printCrowds() const {
    fmt::print("\nA step of Characters, batched, ns a character\n");
    const auto row = [&](const char* what, const char* over, const char* under, double scale = 1) {
      fmt::print("{:58}{:6.0f} / {:5.0f}  x{:.2f}\n", what, raw(over), raw(under),
                 scale * raw(over) / raw(under));
    };
    row("1,000 spread over tiles, over the fan", "crowd/spread", "crowd/fans");
    row("a row of 32 that a wall pushes, over the spread ones", "crowd/row", "crowd/spread");
    row("100 at one point, over the spread ones", "crowd/one point", "crowd/spread");
    row("the whole step of a horde of 1,000, over that of 100", "crowd/large horde", "crowd/small horde", 10);
    row("one in a heap of 2,000 crates, over one in 200", "crowd/large heap", "crowd/small heap");
    row("10,000 on one thread, over two", "crowd/one thread", "crowd/two threads");
    row("10,000 on one thread, over Box2D's own step", "crowd/one thread", "crowd/Box2D");
  }

  void printRatios() const {
    fmt::print("{:9}{:>7}{:>7}{:>7}{:>7}{:>9}{:>7}{:>11}{:>13}{:>15}\n", "ns a move", "query", "fan", "mover",
               "world", "batched", "motor", "world/fan", "batched/fan", "batched/mover");
    std::vector<std::string> names;
    for (const Course& course : everydayCourses()) names.push_back(course.name);
    names.emplace_back("mix");
    for (const std::string& name : names) {
      const auto cell = [](double value, int digits) {
        return std::isnan(value) ? "-" : fmt::format("{:.{}f}", value, digits);
      };
      const double fan = timeOf(name, Contender::fan);
      const double mover = timeOf(name, Contender::mover);
      const double world = timeOf(name, Contender::world);
      const double batched = timeOf(name, Contender::batched);
      fmt::print("{:9}{:>7}{:>7}{:>7}{:>7}{:>9}{:>7}{:>11}{:>13}{:>15}\n", name,
                 cell(timeOf(name, Contender::query), 0), cell(fan, 0), cell(mover, 0), cell(world, 0),
                 cell(batched, 0), cell(timeOf(name, Contender::motor), 0), cell(world / fan, 2),
                 cell(batched / fan, 2), cell(batched / mover, 2));
    }
  }

  std::map<std::string, double> best_;
};

void registerCourse(const Course& course, Contender contender, int runs) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): Google Benchmark owns it
  benchmark::RegisterBenchmark(nameOf(course.name, contender).c_str(), timeCourse, course, contender)
      ->UseManualTime()
      ->Iterations(ticksPerRun)
      ->Repetitions(runs);
}

void registerAll() {
  registerCourse(everydayCourses().front(), Contender::clock, repetitions);
  for (const Course& course : everydayCourses()) {
    for (const Contender contender : {Contender::query, Contender::fan, Contender::mover, Contender::world,
                                      Contender::batched, Contender::motor}) {
      if (contender != Contender::mover || box2dMover) registerCourse(course, contender, repetitions);
    }
  }
  for (const auto& [small, large] : scalingCourses()) {
    for (const Contender contender : {Contender::query, Contender::world}) {
      registerCourse(small, contender, scalingRepetitions);
      registerCourse(large, contender, scalingRepetitions);
    }
  }
  for (const CrowdRun& run : crowdRuns) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): Google Benchmark owns it
    benchmark::RegisterBenchmark(run.name, timeCrowd, run)
        ->UseManualTime()
        ->Iterations(crowdSteps)
        ->Repetitions(crowdRepetitions);
  }
}

}  // namespace
}  // namespace foothold::bench

int main(int argc, char** argv) {
  // Interleaved, so that a slow spell of the machine does not fall on one contender.
  std::string interleave = "--benchmark_enable_random_interleaving=true";
  std::vector<char*> arguments{argv, argv + argc};
  arguments.insert(arguments.begin() + 1, interleave.data());
  int count = argc + 1;
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;
  foothold::bench::registerAll();
  foothold::bench::Summary summary;
  benchmark::RunSpecifiedBenchmarks(&summary);
  benchmark::Shutdown();
}
