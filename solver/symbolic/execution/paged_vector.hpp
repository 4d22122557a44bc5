#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

namespace jhorn::solver::symbolic {

/// An endless vector of default values, as a tree of pages. Copies share pages until one writes, so forking a state
/// costs next to nothing, and merging two looks only at what either has changed.
template <class T>
class PagedVector {
public:
    const T& operator[](std::size_t index) const {
        const void* page = reaches(index) ? root_.get() : nullptr;
        for (unsigned height = height_; height > 0 && page != nullptr; --height)
            page = childOf(page, slotOf(index, height));
        return valueOf(page, slotOf(index, 0));
    }

    T& edit(std::size_t index) {
        for (; !reaches(index); ++height_)
            if (root_) root_ = std::make_shared<Directory>(Directory{std::move(root_)});
        Link* link = &root_;
        for (unsigned height = height_; height > 0; --height) link = &own<Directory>(*link)[slotOf(index, height)];
        return own<Leaf>(*link)[slotOf(index, 0)];
    }

    /// Ascending.
    [[nodiscard]] std::vector<std::size_t> differencesFrom(const PagedVector& other) const {
        std::vector<std::size_t> indices;
        compare({root_.get(), height_}, {other.root_.get(), other.height_}, 0, indices);
        return indices;
    }

private:
    static constexpr unsigned bitsOfSlot = 4;
    static constexpr std::size_t pageSize = 1U << bitsOfSlot;
    /// To a Leaf at height 0, else to a Directory. Null stands for default values.
    using Link = std::shared_ptr<void>;
    using Leaf = std::array<T, pageSize>;
    using Directory = std::array<Link, pageSize>;

    struct Tree {
        const void* root;
        unsigned height;

        /// Seen from a greater height than its own, it is all in the first slot.
        [[nodiscard]] Tree part(std::size_t slot, unsigned from) const {
            if (height < from) return {slot == 0 ? root : nullptr, slot == 0 ? height : from - 1};
            return {root == nullptr ? nullptr : childOf(root, slot), from - 1};
        }
    };

    static std::size_t slotOf(std::size_t index, unsigned height) { return (index >> bitsOfSlot * height) % pageSize; }
    [[nodiscard]] bool reaches(std::size_t index) const { return index >> bitsOfSlot * height_ < pageSize; }

    static const void* childOf(const void* directory, std::size_t slot) {
        return (*static_cast<const Directory*>(directory))[slot].get();
    }

    static const T& valueOf(const void* leaf, std::size_t slot) {
        return leaf == nullptr ? fallback : (*static_cast<const Leaf*>(leaf))[slot];
    }

    template <class Page>
    static Page& own(Link& link) {
        if (link.use_count() != 1)
            link = link ? std::make_shared<Page>(*static_cast<const Page*>(link.get())) : std::make_shared<Page>();
        return *static_cast<Page*>(link.get());
    }

    static void compare(Tree a, Tree b, std::size_t first, std::vector<std::size_t>& indices) {
        if (a.root == b.root) return;
        const unsigned height = std::max(a.height, b.height);
        for (std::size_t slot = 0; slot < pageSize; ++slot) {
            const std::size_t index = first + (slot << bitsOfSlot * height);
            if (height > 0)
                compare(a.part(slot, height), b.part(slot, height), index, indices);
            else if (valueOf(a.root, slot) != valueOf(b.root, slot))
                indices.push_back(index);
        }
    }

    static inline const T fallback{};
    Link root_;
    unsigned height_ = 0;
};

} // namespace jhorn::solver::symbolic
