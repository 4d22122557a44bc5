#pragma once

#include <array>
#include <memory>
#include <vector>

namespace jhorn::solver::symbolic {

/// An endless vector of default values. Copies share pages until one writes, so forking a state is cheap, and
/// merging two looks only at what either has changed.
template <class T>
class PagedVector {
public:
    const T& operator[](std::size_t index) const {
        const Page* page = pageAt(index / pageSize);
        return page == nullptr ? fallback : (*page)[index % pageSize];
    }

    T& edit(std::size_t index) {
        if (index / pageSize >= pages_.size()) pages_.resize(index / pageSize + 1);
        std::shared_ptr<Page>& page = pages_[index / pageSize];
        if (page.use_count() != 1) page = page ? std::make_shared<Page>(*page) : std::make_shared<Page>();
        return (*page)[index % pageSize];
    }

    /// Calls `visit(index)` wherever the two differ. It may edit this vector at that index.
    void forEachDifference(const PagedVector& other, auto visit) const {
        for (std::size_t page = 0; page < std::max(pages_.size(), other.pages_.size()); ++page) {
            if (pageAt(page) == other.pageAt(page)) continue;
            for (std::size_t index = page * pageSize; index < (page + 1) * pageSize; ++index)
                if ((*this)[index] != other[index]) visit(index);
        }
    }

private:
    static constexpr std::size_t pageSize = 16;
    using Page = std::array<T, pageSize>;

    [[nodiscard]] const Page* pageAt(std::size_t page) const {
        return page < pages_.size() ? pages_[page].get() : nullptr;
    }

    static inline const T fallback{};
    std::vector<std::shared_ptr<Page>> pages_;
};

} // namespace jhorn::solver::symbolic
