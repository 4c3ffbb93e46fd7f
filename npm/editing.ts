// The changes that a person may make to a rule without knowing the language.
import { invalid } from "./engine/pack.js";
import type { Rule, Soft, StatedRule } from "./rules.js";

export interface RuleChange {
  /** False makes the rule hard. True makes it soft, with a weight of 4 bits unless it has one. */
  soft?: boolean | Soft;
  /** Replaces the number that `model.numberOf` gives. */
  number?: number;
}

const DEFAULT_WEIGHT = 4;

/** The constant of a comparison, unless it only stands for "every", "never", "even" or the like. */
export function numberOf({ relation, scopes, select }: Rule): number | undefined {
  if (!("value" in relation) || typeof relation.value !== "number") return undefined;
  const isOfOneCell = scopes.type === "cells" && relation.type === "count" && !select;
  const isQuantity =
    !["areas", "repeats"].includes(relation.type) &&
    relation.op !== "!=" &&
    !("modulus" in relation);
  return isQuantity && !isOfOneCell ? relation.value : undefined;
}

export function changeRule(rules: Rule[], index: number, change: RuleChange): StatedRule[] {
  const old = rules[index];
  if (!old) throw invalid("The index", "that of a rule", index);
  if (typeof change !== "object" || !change) throw invalid("The change", "an object", change);
  const { soft = old.soft, number = numberOf(old) } = change;
  const rule = {
    ...old,
    soft: soft === true ? (old.soft ?? { weight: DEFAULT_WEIGHT }) : soft || undefined,
  };
  if (number !== numberOf(old)) {
    if (numberOf(old) === undefined) {
      throw invalid(`The number for rule ${index}`, "left out, since it has none", number);
    }
    // What the examples showed was about the rule as it stood.
    Object.assign(rule, {
      relation: { ...old.relation, value: number },
      soft: rule.soft && { weight: rule.soft.weight },
      evidence: undefined,
      standing: undefined,
    });
  }
  return rules.map((each, at) => (at === index ? rule : each));
}
