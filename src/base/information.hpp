#pragma once

// The arithmetic of description lengths.

namespace ruleseer {

/// log₂ of a positive number, to nine digits. The standard one may round differently in another
/// library, and prices decide between rules, which must be the same on every machine.
double log2_of(double number);
/// 2 to a power, with the same guarantee.
double exp2_of(double power);

/// The bits that name one of `count` things.
inline double choice_bits(double count) { return count > 1 ? log2_of(count) : 0; }
/// The bits that name a positive integer when small ones are likelier: 1, 2.6, 3.6, 4.3, …
inline double integer_bits(double number) { return log2_of(number * (number + 1)); }
/// The bits that name `chosen` of `count` things, in no order.
double subset_bits(double count, int chosen);

}  // namespace ruleseer
