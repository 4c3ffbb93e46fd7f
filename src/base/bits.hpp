#pragma once

#include <bit>
#include <cstdint>
#include <span>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

/// Sets of small integers as spans of words. The spans given to one call are equally long.
/// WebAssembly takes two words at a time with SIMD instructions; the results are the same.
namespace ruleseer::bits {

using Word = std::uint64_t;
using Span = std::span<Word>;
using View = std::span<const Word>;

inline constexpr int kWordBits = 64;

constexpr int words_for(int size) { return (size + kWordBits - 1) / kWordBits; }

inline bool test(View set, unsigned index) {
  return ((set[index / kWordBits] >> (index % kWordBits)) & 1U) != 0;
}
inline void set(Span set, unsigned index) {
  set[index / kWordBits] |= Word{1} << (index % kWordBits);
}
inline void reset(Span set, unsigned index) {
  set[index / kWordBits] &= ~(Word{1} << (index % kWordBits));
}

namespace detail {

// The operations apply alike to words and to SIMD vectors.
inline constexpr auto kAnd = [](auto a, auto b) { return a & b; };
inline constexpr auto kOr = [](auto a, auto b) { return a | b; };
inline constexpr auto kAndNot = [](auto a, auto b) { return a & ~b; };

template <class Operation>
void combine(Span result, View a, View b, Operation operation) {
  std::size_t at = 0;
#ifdef __wasm_simd128__
  for (; at + 2 <= a.size(); at += 2) {
    wasm_v128_store(&result[at], operation(wasm_v128_load(&a[at]), wasm_v128_load(&b[at])));
  }
#pragma clang loop vectorize(disable) unroll(disable)
#endif
  for (; at < a.size(); ++at) result[at] = operation(a[at], b[at]);
}

/// The first word on which the operation gives a bit, or the number of words.
template <class Operation>
std::size_t find(View a, View b, Operation operation) {
  std::size_t at = 0;
#ifdef __wasm_simd128__
  for (; at + 2 <= a.size(); at += 2) {
    if (wasm_v128_any_true(operation(wasm_v128_load(&a[at]), wasm_v128_load(&b[at])))) break;
  }
#endif
  while (at < a.size() && operation(a[at], b[at]) == 0) ++at;
  return at;
}

// Scalar on purpose: processors count a word in one instruction, but a vector in a dozen.
template <class Operation>
int count(View a, View b, Operation operation) {
  int total = 0;
#ifdef __wasm_simd128__
#pragma clang loop vectorize(disable)
#endif
  for (std::size_t at = 0; at < a.size(); ++at) total += std::popcount(operation(a[at], b[at]));
  return total;
}

}  // namespace detail

inline void assign_and(Span result, View a, View b) { detail::combine(result, a, b, detail::kAnd); }
inline void assign_or(Span result, View a, View b) { detail::combine(result, a, b, detail::kOr); }
inline void assign_and_not(Span result, View a, View b) {
  detail::combine(result, a, b, detail::kAndNot);
}
inline void intersect(Span set, View other) { assign_and(set, set, other); }
inline void unite(Span set, View other) { assign_or(set, set, other); }
inline void subtract(Span set, View other) { assign_and_not(set, set, other); }

/// Adds the members of a shorter set, each raised by `shift`. They must all fit.
inline void unite_shifted(Span set, View other, unsigned shift) {
  const Span target = set.subspan(shift / kWordBits);
  shift %= kWordBits;
  for (std::size_t at = 0; at < other.size(); ++at) {
    if (other[at] == 0) continue;
    target[at] |= other[at] << shift;
    const Word carried = other[at] >> 1U >> (kWordBits - 1 - shift);
    if (carried != 0) target[at + 1] |= carried;
  }
}

inline bool intersects(View a, View b) { return detail::find(a, b, detail::kAnd) < a.size(); }
/// The first word in which the sets meet, or the number of words.
inline int first_common_word(View a, View b) {
  return static_cast<int>(detail::find(a, b, detail::kAnd));
}
inline bool is_subset(View part, View whole) {
  return detail::find(part, whole, detail::kAndNot) == part.size();
}
inline bool any(View set) { return intersects(set, set); }

inline int count_and(View a, View b) { return detail::count(a, b, detail::kAnd); }
inline int count_and_not(View a, View b) { return detail::count(a, b, detail::kAndNot); }
inline int count(View set) { return count_and(set, set); }

/// The least member that is at least `from`, or -1.
inline int next(View set, int from = 0) {
  Word mask = ~Word{0} << (from % kWordBits);
  for (std::size_t at = from / kWordBits; at < set.size(); ++at, mask = ~Word{0}) {
    const Word word = set[at] & mask;
    if (word != 0) return static_cast<int>(at) * kWordBits + std::countr_zero(word);
  }
  return -1;
}

/// Visits the common members in increasing order.
template <class Visit>
void for_each_and(View a, View b, Visit visit) {
  for (std::size_t at = 0; at < a.size(); ++at) {
    for (Word word = a[at] & b[at]; word != 0; word &= word - 1) {
      visit(static_cast<int>(at) * kWordBits + std::countr_zero(word));
    }
  }
}

template <class Visit>
void for_each(View set, Visit visit) {
  for_each_and(set, set, visit);
}

}  // namespace ruleseer::bits
