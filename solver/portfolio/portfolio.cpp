// A burst of concrete runs comes first, in this process, since it finds most bugs before Z3 could even start. Then
// all engines race in child processes. What one of them learns, short of a verdict, cancels those it makes pointless.
#include "solver/portfolio/portfolio.hpp"

#include "solver/portfolio/attempts.hpp"
#include "solver/portfolio/codec.hpp"
#include "solver/portfolio/horn_attempts.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <deque>

namespace jhorn::solver {
namespace {

using heapmodel::Model;
using namespace std::chrono_literals;

/// How long to go on for the sake of invariants, once the program is proved by other means.
constexpr auto patienceForInvariants = 10s;
constexpr std::string_view timeRanOut = "ran out of time";

/// The delays and shares of the attempts suit a program of up to this many blocks. In a larger one, all takes longer.
constexpr std::size_t blocksOfSmallProgram = 2500;

int slowdownFor(const ir::Program& program) {
    std::size_t blocks = 0;
    for (const ir::Function& function : program.functions)
        if (function.origin != ir::Origin::Library) blocks += function.blocks.size();
    return static_cast<int>(1 + blocks / blocksOfSmallProgram);
}

std::string endingOf(const Answer& answer) {
    if (answer.verdict == Verdict::Safe) return "proved the program";
    if (answer.verdict == Verdict::Unsafe) return "found a failure";
    return answer.reason.empty() ? "does not apply" : answer.reason;
}

class Race {
public:
    Race(const ir::Program& program, const Request& request)
        : program_(program), request_(request), deadline_(request.deadline),
          scheduler_(request.resources, slowdownFor(program)) {}

    Result run() {
        if (request_.engines.concrete) burst();
        if (!decided_) enterAll();
        while (!decided_) {
            turnToWhatIsModelled();
            reschedule();
            limitSearches();
            const std::optional<Scheduler::Finished> finished = scheduler_.next(deadline_);
            if (!finished) break;
            receive(*finished);
        }
        return conclude();
    }

private:
    /// Indexed as the scheduler's attempts are.
    struct Runner {
        Engine engine;
        Model model = Model::Class;
        HornAttempts* horn = nullptr;
        std::string ending = "was cancelled";
    };

    /// An answer that is no verdict.
    struct Setback {
        Obstacle obstacle;
        Answer answer;
        Model model;
    };

    void burst() {
        const Clock::time_point start = Clock::now();
        search_.emplace(program_);
        SearchResult found = search_->burst(deadline_);
        Answer answer = answerOf(program_, found);
        result_.attempts.push_back({"first concrete runs", endingOf(answer), Clock::now() - start});
        if (found.failing)
            refute(std::move(answer), std::move(*found.failing), {Engine::Search});
        else
            learn(std::move(answer), {Engine::Search});
    }

    void enter(Attempt attempt, Runner runner) {
        scheduler_.add(std::move(attempt));
        runners_.push_back(std::move(runner));
    }

    void enterHorn(Version version) {
        if (request_.engines.horn) horn_.emplace_back(program_, request_, version, scheduler_);
    }

    void enterAll() {
        if (request_.prefersExact) enterHorn(Version::Exact);
        if (request_.summarised) enterHorn(Version::Summarised);
        if (!request_.prefersExact) enterHorn(Version::Exact);
        reschedule();
        if (request_.engines.symbolic) enter(symbolicAttempt(program_, request_), {Engine::Symbolic});
        if (search_) enter(concreteAttempt(program_, *search_, request_), {Engine::Search});
    }

    /// With no proof to be had, the clauses can still show that the searches, which may never end, are in vain.
    void turnToWhatIsModelled() {
        if (provingIsHopeless_ && search_ && !horn_.empty() && horn_.back().version() != Version::Modelled)
            enterHorn(Version::Modelled);
    }

    void limitSearches() {
        if (!request_.patienceForSearches || std::ranges::any_of(horn_, &HornAttempts::isPending)) return;
        deadline_ = std::min(deadline_, Clock::now() + *request_.patienceForSearches);
        hasGivenUp_ = true;
    }

    [[nodiscard]] bool isPointless(Version version) const {
        if (version == Version::Modelled) return searchingIsHopeless_;
        const bool isProvedByClauses = isProved() && result_.answer.engine == Engine::Horn;
        return provingIsHopeless_ || (version == Version::Summarised && isProvedByClauses);
    }

    /// Cancels what has become pointless, and adds the Horn attempts that are due.
    void reschedule() {
        for (Scheduler::Id id = 0; id < runners_.size(); ++id)
            if (runners_[id].engine != Engine::Horn && (isProved() || searchingIsHopeless_)) scheduler_.cancel(id);
        bool yields = false;
        for (HornAttempts& horn : horn_) {
            isPointless(horn.version()) ? horn.cancelAll() : horn.schedule(yields);
            while (const std::optional<heapmodel::Precision> precision = horn.precisionOf(runners_.size()))
                runners_.push_back({Engine::Horn, precision->model, &horn});
            yields = yields || horn.isPending();
        }
    }

    void receive(const Scheduler::Finished& finished) {
        Runner& runner = runners_[finished.id];
        const std::string& name = scheduler_.nameOf(finished.id);
        const Outcome& outcome = finished.outcome;
        if (outcome.kind == Outcome::Kind::Told) return runner.horn->hear(finished.id, outcome.text);
        if (outcome.kind == Outcome::Kind::Returned) {
            Answer answer = decodeAnswer(outcome.text);
            if (runner.horn != nullptr) runner.horn->learn(finished.id, answer);
            receive(std::move(answer), runner, name);
        } else if (outcome.kind == Outcome::Kind::OutOfMemory) {
            runner.ending = "ran out of memory";
            setbacks_.push_back({Obstacle::Memory, {.reason = name + " " + runner.ending}, runner.model});
        } else {
            fault(runner, name,
                  (outcome.kind == Outcome::Kind::Threw ? "internal error: " : "crashed: ") + outcome.text);
        }
        spdlog::info("{}: {}", name, runner.ending);
    }

    void receive(Answer answer, Runner& runner, const std::string& name) {
        runner.ending = endingOf(answer);
        if (answer.verdict != Verdict::Unsafe) {
            const bool gaveUpLate = answer.verdict == Verdict::Unknown && Clock::now() >= deadline_;
            if (gaveUpLate && !answer.provingIsHopeless)
                runner.ending = timeRanOut;
            else
                learn(std::move(answer), runner);
            return;
        }
        ir::Run run = confirm(answer);
        if (run.failure)
            refute(std::move(answer), std::move(run), runner);
        else if (run.ending == ir::Ending::Limit)
            runner.ending = "found a failure, but its replay stopped: " + run.reason;
        else
            fault(runner, name, "internal error: its failing inputs do not fail");
    }

    [[nodiscard]] ir::Run confirm(const Answer& answer) const {
        if (answer.engine != Engine::Search) return replay(program_, answer.inputs, request_.deadline);
        // The concrete search has shrunk its inputs already.
        ir::HintedInputs inputs(answer.inputs);
        return ir::run(program_, inputs, {.deadline = request_.deadline});
    }

    void fault(Runner& runner, const std::string& name, const std::string& what) {
        runner.ending = what;
        spdlog::error("{}: {}", name, what);
        setbacks_.push_back({Obstacle::Fault, {.reason = name + ": " + what}, runner.model});
    }

    void adopt(Answer answer, const Runner& runner) {
        result_.heap = answer.engine == Engine::Horn ? std::optional(runner.model) : std::nullopt;
        result_.answer = std::move(answer);
    }

    void refute(Answer answer, ir::Run run, const Runner& runner) {
        if (isProved()) spdlog::error("internal error: a program that was proved has a failing run");
        answer.inputs = run.inputValues();
        adopt(std::move(answer), runner);
        result_.failing = std::move(run);
        decided_ = true;
    }

    void learn(Answer answer, const Runner& runner) {
        if (answer.verdict == Verdict::Safe) {
            adopt(std::move(answer), runner);
            const bool wantsClauses = request_.engines.horn && (request_.invariants || request_.certificate);
            const bool hasClauses =
                runner.horn != nullptr && (!request_.prefersExact || runner.horn->version() == Version::Exact);
            decided_ = hasClauses || !wantsClauses;
            if (!request_.certificate || runner.horn != nullptr)
                deadline_ = std::min(deadline_, Clock::now() + patienceForInvariants);
            return;
        }
        provingIsHopeless_ |= answer.provingIsHopeless;
        searchingIsHopeless_ |= answer.searchingIsHopeless;
        if (answer.reason.empty()) return;
        const Obstacle obstacle = answer.provingIsHopeless ? Obstacle::NoModel : Obstacle::Precision;
        setbacks_.push_back({obstacle, std::move(answer), runner.model});
    }

    [[nodiscard]] bool isProved() const { return result_.answer.verdict == Verdict::Safe; }

    /// The setback that tells the user most: a missing model, else what the finest clauses could not show.
    [[nodiscard]] const Setback* mostTelling() const {
        const auto found = std::ranges::max_element(setbacks_, {}, [](const Setback& setback) {
            const bool isImprecise = setback.obstacle == Obstacle::Precision;
            return std::tuple(setback.obstacle == Obstacle::NoModel, !isImprecise, setback.answer.engine, setback.model,
                              setback.answer.isSpurious);
        });
        return found == setbacks_.end() ? nullptr : &*found;
    }

    /// Running the program can go on for ever, so only a prover counts as cut short, if there is one.
    [[nodiscard]] bool wasCutShort() const {
        const bool hasProver = request_.engines.horn || request_.engines.symbolic;
        return std::ranges::any_of(runners_, [&](const Runner& runner) {
            return runner.ending == timeRanOut && (runner.engine != Engine::Search || !hasProver);
        });
    }

    void explainUnknown() {
        const Setback* setback = mostTelling();
        if (setback != nullptr) {
            adopt(setback->answer, {.model = setback->model});
            result_.obstacle = setback->obstacle;
        }
        std::string& reason = result_.answer.reason;
        if (setback == nullptr || (wasCutShort() && !provingIsHopeless_ && !hasGivenUp_)) {
            result_.obstacle = Obstacle::Time;
            const bool isTelling = setback != nullptr && setback->answer.isSpurious;
            reason = "the time limit ran out" + (isTelling ? "; before that, " + reason : "");
        }
        if (result_.obstacle == Obstacle::NoModel && searchingIsHopeless_) reason += "; no run fails short of that";
        for (const HornAttempts& horn : horn_)
            if (result_.obstacle == Obstacle::Time && !horn.doubts().empty()) result_.answer.suspects = horn.doubts();
        const auto fault = std::ranges::find(setbacks_, Obstacle::Fault, &Setback::obstacle);
        if (fault != setbacks_.end() && result_.obstacle != Obstacle::Fault)
            reason += "; also, " + fault->answer.reason;
    }

    Result conclude() {
        for (Scheduler::Id id = 0; id < runners_.size(); ++id) {
            if (scheduler_.isPending(id) && !decided_) runners_[id].ending = timeRanOut;
            if (scheduler_.timeUsed(id) > 0s)
                result_.attempts.push_back({scheduler_.nameOf(id), runners_[id].ending, scheduler_.timeUsed(id)});
        }
        if (result_.answer.verdict == Verdict::Unknown) explainUnknown();
        // What the forward analysis knows holds whether or not it is enough for a proof.
        if (!decided_)
            for (const Setback& setback : setbacks_)
                if (result_.answer.invariants.empty()) result_.answer.invariants = setback.answer.invariants;
        return std::move(result_);
    }

    const ir::Program& program_;
    const Request& request_;
    Deadline deadline_;
    std::optional<ConcreteSearch> search_;
    Scheduler scheduler_;
    std::vector<Runner> runners_;
    std::deque<HornAttempts> horn_;

    Result result_;
    bool decided_ = false;
    std::vector<Setback> setbacks_;
    bool hasGivenUp_ = false; ///< The searches had only their last short turn left.
    bool provingIsHopeless_ = false;
    bool searchingIsHopeless_ = false;
};

} // namespace

std::string reasonOf(const ir::Program& program, const ir::Run& run) {
    return run.position.line == 0 ? run.reason : fmt::format("{}: {}", program.describe(run.position), run.reason);
}

Result verify(const ir::Program& lowered, const Request& request) {
    return Race(lowered, request).run();
}

} // namespace jhorn::solver
