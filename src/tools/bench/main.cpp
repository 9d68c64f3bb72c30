// Each contender is timed alone, call by call, inside the same running game. The cost of reading the clock is
// measured in the same way and taken off.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>
#include <map>
#include <thread>

#include "tools/bench/courses.hpp"
#include "tools/bench/stack.hpp"

namespace foothold::bench {
namespace {

constexpr int ticksPerRun = 1200;
constexpr int repetitions = 15;
constexpr int scalingRepetitions = 5;
constexpr int crowdSize = 10'000;
constexpr int crowdSteps = 20;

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

// With no threads it is Box2D's own step that is timed.
void timeCrowd(benchmark::State& state, std::size_t threadCount) {
  const Course course{"crowd", {}, {}, 6, 10};
  Stage stage;
  for (int row = 0; row < crowdSize / 1000; ++row)
    addTiles(stage, {0, 20 * static_cast<float>(row)}, {4100, 1, 1});
  std::vector<Player> players;
  players.reserve(crowdSize);
  for (int i = 0; i < crowdSize; ++i) {
    const b2Vec2 start{static_cast<float>(4 * (i % 1000) - 2000),
                       20 * std::floor(static_cast<float>(i) / 1000) + 0.7f};
    players.emplace_back(stage, course, start, RayCasting::batched);
  }
  std::vector<MoveResult> results(players.size());
  const std::size_t shares = std::max<std::size_t>(threadCount, 1);
  const auto moveShare = [&](std::size_t share) {
    for (std::size_t i = share * players.size() / shares; i < (share + 1) * players.size() / shares; ++i) {
      results[i] = players[i].move(players[i].nextRequest());
    }
  };
  stage.step(dt);
  while (state.KeepRunning()) {
    const double moving = secondsFor([&] {
      std::vector<std::thread> helpers;
      for (std::size_t share = 1; share < shares; ++share) helpers.emplace_back(moveShare, share);
      moveShare(0);
      for (std::thread& helper : helpers) helper.join();
    });
    for (std::size_t i = 0; i < players.size(); ++i) players[i].apply(results[i]);
    const double stepping = secondsFor([&] { stage.step(dt); });
    state.SetIterationTime(threadCount > 0 ? moving : stepping);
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
    fmt::print(
        "\n{} characters, batched, ms a step: one thread {:.2f}, two threads {:.2f}, Box2D's step {:.2f}\n",
        crowdSize, raw("crowd/1") / 1e6, raw("crowd/2") / 1e6, raw("crowd/0") / 1e6);
    fmt::print("\nA move on those courses used up to {} bytes of stack. A controller takes {}.\n",
               mostStackUsed(), sizeof(Controller2D));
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
  for (const std::size_t threads : {0U, 1U, 2U}) {
    benchmark::RegisterBenchmark(fmt::format("crowd/{}", threads).c_str(), timeCrowd, threads)
        ->UseManualTime()
        ->Iterations(crowdSteps)
        ->Repetitions(3);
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
