#include "solver/search/line_search.hpp"

#include <cmath>
#include <utility>

namespace jhorn::solver {
namespace {

constexpr int mostSecantSteps = 24;
constexpr int mostRetreats = 6;
constexpr int mostBisections = 140;

long double secantZero(Probe a, Probe b) {
    return a.at - a.gap * (b.at - a.at) / (b.gap - a.gap);
}

bool straddle(Probe a, Probe b) {
    return std::isfinite(b.gap) && ((a.gap < 0 && b.gap > 0) || (a.gap > 0 && b.gap < 0));
}

void bisect(Probe low, Probe high, const Prober& probe) {
    for (int round = 0, misses = 0; round < mostBisections && misses < mostRetreats; ++round) {
        // Beside a point where the function is not defined, it may well be.
        const bool halving = round % 2 == 1 || misses > 0;
        const long double share = 0.5L + misses / 16.0L;
        const std::optional<Probe> middle = probe(halving ? std::lerp(low.at, high.at, share) : secantZero(low, high));
        if (!middle || (halving && (middle->at == low.at || middle->at == high.at))) return;
        misses = std::isfinite(middle->gap) ? 0 : misses + 1;
        if (misses == 0) (straddle(low, *middle) ? high : low) = *middle;
    }
}

/// A second point, with another gap. Steps grow fast, to get across the plateaus that division and rounding make.
std::optional<Probe> findSlope(Probe start, long double step, const Prober& probe) {
    for (const long double factor : {1.0L, -1.0L, 0x1p6L, -0x1p12L, 0x1p20L}) {
        const std::optional<Probe> other = probe(start.at + factor * step);
        if (!other) break;
        if (std::isfinite(other->gap) && other->gap != start.gap) return other;
    }
    return std::nullopt;
}

} // namespace

void searchLine(Probe start, long double step, const Prober& probe) {
    const std::optional<Probe> second = findSlope(start, step, probe);
    if (!second) return;
    Probe best = start;
    Probe other = *second;
    for (int round = 0; round < mostSecantSteps && !straddle(best, other); ++round) {
        if (std::abs(other.gap) < std::abs(best.gap)) std::swap(best, other);
        // Touching zero does not flip a strict comparison, so from there it goes as far again.
        long double stride = best.gap == 0 ? best.at - other.at : secantZero(best, other) - best.at;
        for (int retreats = 0;; ++retreats, stride /= 4) {
            std::optional<Probe> next = probe(best.at + stride);
            if (!next || next->at == best.at || retreats == mostRetreats) return;
            if (straddle(best, *next) || std::abs(next->gap) < std::abs(best.gap)) {
                other = *next;
                break;
            }
        }
    }
    if (straddle(best, other)) bisect(best, other, probe);
}

} // namespace jhorn::solver
