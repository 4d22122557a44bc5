// What a run tells the search: which branches it took, and how near each comparison came to going the other way.
#pragma once

#include "ir/interpreter/observer.hpp"

#include <array>
#include <unordered_map>
#include <vector>

namespace jhorn::solver {

using ComparisonId = std::uint32_t;

/// How one comparison went in one run, which may have made it many times.
struct Sighting {
    ComparisonId comparison;
    std::array<std::uint32_t, 2> outcomes{}; ///< How often it came out false, and true.
    bool lastOutcome = false;
    /// Left minus right, where that was nearest to zero; for texts, how many units are wrong. It is finite.
    double gap = std::numeric_limits<double>::infinity();
    double firstGap = 0;
    std::uint32_t approaches = 0; ///< How often the gap was the narrowest so far.

    // The operands at that moment. The texts last until the next run.
    ir::Type type;
    ir::Bits left = 0;
    ir::Bits right = 0;
    std::u16string_view leftText;
    std::u16string_view rightText;
    bool isSearch = false; ///< The right text was looked for within the left one.

    [[nodiscard]] std::uint32_t count() const { return outcomes[0] + outcomes[1]; }
    [[nodiscard]] bool isOneSided() const { return outcomes[0] == 0 || outcomes[1] == 0; }
};

enum class Novelty : std::uint8_t { None, NewCount, NewBranch };

class Feedback final : public ir::Observer {
public:
    Feedback();

    void beginRun();
    /// Whether the run took two branches in a row that none took before, or took them a new number of times.
    Novelty endRun();

    /// Of the latest run, in the order of their first occurrence.
    [[nodiscard]] const std::vector<Sighting>& sightings() const { return sightings_; }
    /// Null if the latest run did not make that comparison.
    [[nodiscard]] const Sighting* sighting(ComparisonId comparison) const;

    /// In the next run, only that occurrence of the comparison, counting from 1, goes into `focused`.
    void focusOn(ComparisonId comparison, std::uint32_t occurrence) { nextFocus_ = {comparison, occurrence}; }
    [[nodiscard]] const Sighting* focused() const { return focused_.count() > 0 ? &focused_ : nullptr; }

    /// For the input being drawn: the numbers that it was tested against right away in earlier runs, as by a `switch`.
    [[nodiscard]] std::span<const ir::Bits> cases() const { return cases_ ? *cases_ : std::span<const ir::Bits>(); }
    /// Tells the value that was drawn, so that its cases can be learnt.
    void drew(ir::Bits value) { justDrawn_ = value; }

    void drawing(ir::Site site) override;
    void branched(ir::Site site, const ir::Position& position, bool taken) override;
    void compared(ir::Site site, ir::Operator op, ir::Type type, ir::Bits left, ir::Bits right) override;
    void comparedTexts(ir::Site site, ir::IntrinsicOp op, std::u16string_view left, std::u16string_view right) override;

private:
    struct Slot {
        ir::Site site = 0;
        ComparisonId comparison = ir::none;
    };

    Slot& slotFor(ir::Site site);
    void growTable();
    void learnCase(ir::Operator op, ir::Type type, ir::Bits left, ir::Bits right);
    Sighting& sightingAt(ir::Site site);
    template <class SetOperands>
    void record(ir::Site site, bool outcome, double gap, SetOperands setOperands);

    // Pairs of branches are hashed, and may collide.
    static constexpr std::size_t pairCount = 1 << 14;
    std::vector<std::uint8_t> hits_;
    std::vector<std::uint8_t> knownHitClasses_;
    std::vector<std::uint8_t> mostHits_;
    std::vector<std::uint32_t> hitPairs_;
    std::uint64_t previousBranch_ = 0;

    std::unordered_map<ir::Site, std::vector<ir::Bits>> casesByInput_;
    std::vector<ir::Bits>* cases_ = nullptr; ///< Null once something else than the latest input was compared.
    ir::Bits justDrawn_ = 0;

    std::vector<Slot> table_;
    std::vector<std::uint32_t> sightingIndex_; ///< By comparison; `none` if this run has not made it.
    std::vector<Sighting> sightings_;

    using Focus = std::pair<ComparisonId, std::uint32_t>;
    Focus focus_;
    Focus nextFocus_;
    Sighting focused_{};
};

} // namespace jhorn::solver
