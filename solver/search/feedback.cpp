#include "solver/search/feedback.hpp"

#include "ir/arithmetic.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::solver {
namespace {

constexpr double widestGap = std::numeric_limits<double>::max();

std::uint64_t scattered(std::uint64_t key) {
    return key * 0x9E3779B97F4A7C15 >> 32;
}

double numericGap(ir::Type type, ir::Bits left, ir::Bits right) {
    if (type == ir::Type::Long) return static_cast<double>(static_cast<long double>(left) - right);
    if (!ir::isFloating(type)) return static_cast<double>(left - right);
    const double gap = ir::toDouble(left) - ir::toDouble(right);
    // Even an infinite gap is nearer than NaN, which has no direction.
    return std::isnan(gap) ? widestGap : std::clamp(gap, -widestGap / 2, widestGap / 2);
}

/// Only so many units are looked at, to keep the cost of a comparison of long texts in bounds.
constexpr std::size_t mostUnitsCompared = 64;

std::size_t unitsThatDiffer(std::u16string_view left, std::u16string_view right) {
    const std::size_t common = std::min({left.size(), right.size(), mostUnitsCompared});
    std::size_t wrong = std::max(left.size(), right.size());
    for (std::size_t i = 0; i < common; ++i) wrong -= left[i] == right[i];
    return wrong;
}

std::size_t unitsMissing(std::u16string_view text, std::u16string_view part) {
    std::size_t found = 0;
    while (found < part.size() && text.substr(0, mostUnitsCompared).find(part.substr(0, found + 1)) != text.npos)
        ++found;
    return part.size() - found;
}

} // namespace

Feedback::Feedback() : hits_(pairCount), knownHitClasses_(pairCount), mostHits_(pairCount), table_(256) {}

void Feedback::beginRun() {
    for (const Sighting& sighting : sightings_) sightingIndex_[sighting.comparison] = ir::none;
    sightings_.clear();
    previousBranch_ = 0;
    focus_ = std::exchange(nextFocus_, {});
    focused_ = {};
}

Novelty Feedback::endRun() {
    Novelty novelty = Novelty::None;
    for (const std::uint32_t pair : hitPairs_) {
        const std::uint8_t hits = std::exchange(hits_[pair], 0);
        const auto hitClass = static_cast<std::uint8_t>(1 << std::min<int>(hits - 1, std::bit_width(hits)) % 8);
        std::uint8_t& known = knownHitClasses_[pair];
        if ((known & hitClass) == 0) novelty = std::max(novelty, known == 0 ? Novelty::NewBranch : Novelty::NewCount);
        known |= hitClass;
        if (hits > mostHits_[pair]) novelty = std::max(novelty, Novelty::NewCount);
        mostHits_[pair] = std::max(mostHits_[pair], hits);
    }
    hitPairs_.clear();
    cases_ = nullptr;
    return novelty;
}

const Sighting* Feedback::sighting(ComparisonId comparison) const {
    return sightingIndex_[comparison] == ir::none ? nullptr : &sightings_[sightingIndex_[comparison]];
}

void Feedback::drawing(ir::Site site) {
    cases_ = &casesByInput_[site];
}

void Feedback::learnCase(ir::Operator op, ir::Type type, ir::Bits left, ir::Bits right) {
    constexpr std::size_t mostCases = 128;
    if (left != justDrawn_ && right != justDrawn_) {
        cases_ = nullptr;
    } else if (left == justDrawn_ && op == ir::Operator::Equal && ir::isIntegral(type) && cases_->size() < mostCases &&
               std::ranges::find(*cases_, right) == cases_->end()) {
        cases_->push_back(right);
    }
}

void Feedback::branched(ir::Site site, const ir::Position& /*position*/, bool taken) {
    const std::uint64_t branch = scattered(2 * site + taken);
    const auto pair = static_cast<std::uint32_t>((branch ^ std::exchange(previousBranch_, branch >> 1)) % pairCount);
    if (hits_[pair] == 0) hitPairs_.push_back(pair);
    hits_[pair] += hits_[pair] < 127;
}

inline Feedback::Slot& Feedback::slotFor(ir::Site site) {
    for (std::size_t index = scattered(site);; ++index) {
        Slot& slot = table_[index & (table_.size() - 1)];
        if (slot.site == site || slot.comparison == ir::none) return slot;
    }
}

void Feedback::growTable() {
    for (const Slot& slot : std::exchange(table_, std::vector<Slot>(4 * table_.size())))
        if (slot.comparison != ir::none) slotFor(slot.site) = slot;
}

inline Sighting& Feedback::sightingAt(ir::Site site) {
    Slot& slot = slotFor(site);
    ComparisonId comparison = slot.comparison;
    if (comparison == ir::none) {
        comparison = static_cast<ComparisonId>(sightingIndex_.size());
        slot = {site, comparison};
        sightingIndex_.push_back(ir::none);
        if (2 * sightingIndex_.size() > table_.size()) growTable();
    }
    std::uint32_t& index = sightingIndex_[comparison];
    if (index == ir::none) {
        index = static_cast<std::uint32_t>(sightings_.size());
        sightings_.push_back({.comparison = comparison});
    }
    return sightings_[index];
}

template <class SetOperands>
void Feedback::record(ir::Site site, bool outcome, double gap, SetOperands setOperands) {
    const auto update = [&](Sighting& sighting) {
        ++sighting.outcomes[outcome];
        sighting.lastOutcome = outcome;
        if (std::abs(gap) >= std::abs(sighting.gap)) return;
        if (sighting.approaches++ == 0) sighting.firstGap = gap;
        sighting.gap = gap;
        setOperands(sighting);
    };
    Sighting& sighting = sightingAt(site);
    update(sighting);
    if (focus_ == Focus(sighting.comparison, sighting.count())) update(focused_);
}

void Feedback::compared(ir::Site site, ir::Operator op, ir::Type type, ir::Bits left, ir::Bits right) {
    if (cases_ != nullptr) learnCase(op, type, left, right);
    record(site, ir::evaluate(op, type, left, right) != 0, numericGap(type, left, right), [&](Sighting& nearest) {
        nearest.type = ir::promoted(type);
        nearest.left = left;
        nearest.right = right;
    });
}

void Feedback::comparedTexts(ir::Site site, ir::IntrinsicOp op, std::u16string_view left, std::u16string_view right) {
    const bool isSearch = op == ir::IntrinsicOp::IndexOf;
    const bool outcome = isSearch ? left.find(right) != left.npos : left == right;
    std::size_t wrong = 0;
    if (!outcome) wrong = isSearch ? unitsMissing(left, right) : unitsThatDiffer(left, right);
    record(site, outcome, static_cast<double>(wrong), [&](Sighting& nearest) {
        nearest.type = ir::Type::Ref;
        nearest.leftText = left;
        nearest.rightText = right;
        nearest.isSearch = isSearch;
    });
}

} // namespace jhorn::solver
