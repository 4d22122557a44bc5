#include "solver/portfolio/horn_attempts.hpp"

#include "heapmodel/refinement.hpp"
#include "solver/portfolio/attempts.hpp"
#include "solver/portfolio/codec.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace jhorn::solver {
namespace {

using namespace std::chrono_literals;
using heapmodel::Model;
using heapmodel::Precision;

/// The first byte of a message. An encoded program follows, or for a Note an Answer with what is known so far.
enum class Message : char { Prepared, Abstracted, AbstractedWithoutHeap, Note, NearlyDone };

/// A precision that has given no answer after this long may be stalling, so the next one joins in.
constexpr auto delayPerRank = 150ms;
/// The searches seldom settle a program that calls for the shape model, so it need not share its core at first.
constexpr auto headStartOfShapes = 500ms;
/// On lists and trees the coarser models tend to stall rather than fail, and the shape model to be quick.
constexpr auto delayOfShapes = 40ms;

/// A proof that only has to be checked goes before everything else.
constexpr auto headStartOfLastCheck = 10s;

constexpr Clock::duration delayOf(HornSetting setting) {
    switch (setting) {
    case HornSetting::Plain:
    case HornSetting::ByRegions: return 0ms;
    case HornSetting::Guided: return 100ms;
    case HornSetting::NoOverflow: return 300ms;
    }
    return {};
}

Clock::duration delayOf(Model model, HornSetting setting, int rank, const Request& request) {
    const bool triesShapes = model == Model::Shape && setting == HornSetting::Plain;
    if (triesShapes && rank == 0) return -headStartOfShapes;
    // The invariants of the other models read better, so those then keep their turns.
    if (triesShapes && !request.invariants) return delayOfShapes;
    return rank * delayPerRank + delayOf(setting);
}

/// The class model proves quickly or not at all. Of the ways to prove tracked cells, regions are by far the likeliest,
/// and of those for shapes the plain one.
constexpr double weightOf(Version version, Precision precision, HornSetting setting) {
    // Its forward analysis gives most of the proofs about collections.
    if (version == Version::Summarised && precision.model == Model::Site && setting == HornSetting::Plain) return 6;
    if (setting == HornSetting::ByRegions) return precision.inPairs ? 4 : 6;
    if (precision.model == Model::Shape && setting == HornSetting::Plain) return 4;
    return precision.model == Model::Class || precision.model == Model::Tracked ? 0.5 : 1;
}

void tell(Message kind, const std::string& bytes) {
    tellParent(static_cast<char>(kind) + bytes);
}

std::uint64_t microsecondsSince(Clock::time_point start) {
    return std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - start).count();
}

std::vector<Precision> firstPrecisions(const ir::Program& exact, const Request& request, Version version) {
    // A summary is a few fields of one object, which the class model would lump with all others.
    if (version == Version::Summarised && !request.heap) return {{Model::Site}, {Model::Tracked}};
    return heapmodel::precisionsWorthTrying(exact, request.heap);
}

std::vector<std::string> layoutsOf(const std::vector<Loss>& losses) {
    std::vector<std::string> layouts;
    for (const Loss& loss : losses)
        if (loss.kind == Loss::Kind::Read && std::ranges::find(layouts, loss.layout) == layouts.end())
            layouts.push_back(loss.layout);
    return layouts;
}

} // namespace

HornAttempts::HornAttempts(const ir::Program& exact, const Request& request, Version version, Scheduler& scheduler)
    : exact_(exact), request_(request), version_(version), scheduler_(scheduler),
      climb_(firstPrecisions(exact, request, version), request.heap.has_value()) {}

std::optional<Precision> HornAttempts::precisionOf(Scheduler::Id id) const {
    return tasks_.contains(id) ? std::optional(tasks_.at(id).precision) : std::nullopt;
}

bool HornAttempts::isPending() const {
    return std::ranges::any_of(entered_, [&](const auto& entry) { return scheduler_.isPending(entry.second); });
}

bool HornAttempts::isReady(Task task) const {
    if (task.setting == hornSettings.front()) return !prepared_.empty() || tasks_.empty();
    const auto found = abstracted_.find(task.precision);
    return found != abstracted_.end() && !found->second.program.empty();
}

void HornAttempts::enter(Task task) {
    constexpr std::array subjects{" of summaries", "", " of the rest"};
    const Scheduler::Id id = scheduler_.add({
        .name = fmt::format("Horn clauses{} ({}{}{}, {})", subjects.at(static_cast<std::size_t>(version_)),
                            nameOf(task.precision.model), task.precision.inPairs ? " in pairs" : "",
                            task.precision.byCaller ? " by caller" : "", nameOf(task.setting)),
        .work = [this, task] { return encode(solve(task)); },
        .weight = weightOf(version_, task.precision, task.setting),
    });
    tasks_.emplace(id, task);
    entered_.emplace(task, id);
}

void HornAttempts::schedule(bool yields) {
    const std::vector<Precision>& open = climb_.open();
    std::erase_if(entered_, [&](const auto& entry) {
        const auto& [task, id] = entry;
        const bool isClosed = std::ranges::find(open, task.precision) == open.end() && scheduler_.isPending(id);
        if (isClosed) scheduler_.cancel(id);
        return isClosed;
    });
    int rank = yields ? 1 : 0;
    for (const Precision precision : open) {
        bool isRunning = false;
        for (const HornSetting setting : hornSettings) {
            if (setting == HornSetting::ByRegions && precision.model != Model::Tracked) continue;
            const Task task{precision, setting};
            if (!entered_.contains(task) && isReady(task)) enter(task);
            if (!entered_.contains(task) || !scheduler_.isPending(entered_.at(task))) continue;
            const Scheduler::Id id = entered_.at(task);
            scheduler_.setDelay(id, id == nearlyDone_ ? -headStartOfLastCheck
                                                      : delayOf(precision.model, setting, rank, request_));
            isRunning = true;
        }
        rank += isRunning ? 1 : 0;
    }
}

void HornAttempts::cancelAll() {
    for (const auto& [task, id] : entered_) scheduler_.cancel(id);
}

void HornAttempts::hear(Scheduler::Id id, std::string message) {
    const Precision precision = tasks_.at(id).precision;
    const auto kind = static_cast<Message>(message.front());
    message.erase(0, 1);
    if (kind == Message::Prepared) {
        prepared_ = std::move(message);
    } else if (kind == Message::NearlyDone) {
        if (!nearlyDone_ || !scheduler_.isPending(*nearlyDone_)) nearlyDone_ = id;
    } else if (kind == Message::Note) {
        Answer note = decodeAnswer(message);
        abstracted_[precision].statistics.merge(note.statistics);
        if (!note.suspects.empty() && (doubts_.empty() || note.suspects.size() < doubts_.size()))
            doubts_ = std::move(note.suspects);
    } else {
        abstracted_[precision].program = std::move(message);
        if (kind == Message::AbstractedWithoutHeap) climb_.stopAt(precision);
    }
}

void HornAttempts::learn(Scheduler::Id id, Answer& answer) {
    const Precision precision = tasks_.at(id).precision;
    const auto& statistics = abstracted_[precision].statistics;
    answer.statistics.insert(statistics.begin(), statistics.end());
    if (answer.isSpurious) climb_.refute(precision, answer.refinements);
}

heapmodel::Options HornAttempts::optionsFor(Precision precision) const {
    return {.model = precision.model,
            .byCaller = precision.byCaller,
            .inPairs = precision.inPairs,
            .isSummarised = version_ == Version::Summarised,
            .simplify = request_.simplify,
            .keepsEverything = request_.invariants && version_ != Version::Modelled};
}

ir::Program HornAttempts::lowered() const {
    ir::Program program = version_ == Version::Summarised ? request_.summarised() : exact_;
    if (version_ != Version::Modelled) return program;
    for (ir::Function& function : program.functions)
        for (ir::Block& block : function.blocks)
            if (std::holds_alternative<ir::Unsupported>(block.terminator)) block.terminator = ir::Halt{};
    return program;
}

ir::Program HornAttempts::prepared() {
    if (!prepared_.empty()) return decodeProgram(prepared_);
    ir::Program program = lowered();
    heapmodel::prepare(program, optionsFor({}));
    prepared_ = encode(program);
    tell(Message::Prepared, prepared_);
    return program;
}

ir::Program HornAttempts::abstracted(Precision precision) {
    if (const std::string& bytes = abstracted_[precision].program; !bytes.empty()) return decodeProgram(bytes);
    Clock::time_point start = Clock::now();
    heapmodel::Placed placed = heapmodel::placeInPrepared(prepared(), optionsFor(precision));
    Answer note{.statistics = countsOf(placed.statistics)};
    note.statistics["microseconds placing and simplifying"] = microsecondsSince(start);
    start = Clock::now();
    ir::Program program = heapmodel::abstractHeap(std::move(placed.program), optionsFor(precision));
    note.statistics["microseconds abstracting the heap"] = microsecondsSince(start);
    tell(Message::Note, encode(note));
    tell(heapmodel::readsHeap(program) ? Message::Abstracted : Message::AbstractedWithoutHeap, encode(program));
    return program;
}

Answer HornAttempts::solve(Task task) {
    const ir::Program program = abstracted(task.precision);
    const Clock::time_point start = Clock::now();
    HornRequest request{task.setting, request_.deadline};
    Answer answer;
    if (version_ == Version::Modelled) {
        answer = solveClauses(program, lowered(), request);
        if (answer.verdict == Verdict::Safe)
            answer = {.reason = "no run fails within what is modelled", .searchingIsHopeless = true};
    } else {
        request.invariants = request_.invariants;
        request.certificate = request_.certificate;
        request.doubts = [](const auto& checks) { tell(Message::Note, encode(Answer{.suspects = checks})); };
        request.nearlyDone = [] { tell(Message::NearlyDone, {}); };
        answer = solveClauses(program, exact_, request);
    }
    answer.engine = Engine::Horn;
    answer.statistics["microseconds solving"] = microsecondsSince(start);
    if (answer.isSpurious)
        answer.refinements = heapmodel::refinementsFor(prepared(), task.precision, layoutsOf(answer.losses));
    return answer;
}

} // namespace jhorn::solver
