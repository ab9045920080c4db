"""Key formulas: the bundled weights' figures, then the weights refitted, and their figures under cross-validation.

    python -m tests.benchmarks.formulas SHARED

The weights are a conditional logit's: each page chooses among its formulas and "none". Each fold also sets its own
threshold for surveys, at the score that leaves just over half of its own surveys without a formula.
"""

import argparse
import json
import math
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from mathtips.article import read_html
from mathtips.textrank.formulas.evidence import Evidence, gather_evidence
from mathtips.textrank.formulas.ranking import CENTRAL, WEIGHTS, best_statements, scores
from mathtips.textrank.passage import Passage

FOLDS = 10
REGULARISATION = 0.5


class Page(NamedTuple):
    evidence: dict
    key: list

    def is_key(self, statement):
        return [statement.formula.kind, statement.formula.index] in self.key


def fit(pages):
    rows, right, groups = [], [], []
    for group, page in enumerate(page for page in pages if not page.key or any(map(page.is_key, page.evidence))):
        rows += [[*facts, 1] for facts in page.evidence.values()] + [[0] * (len(Evidence._fields) + 1)]
        right += [*map(page.is_key, page.evidence), not page.key]
        groups += [group] * (len(page.evidence) + 1)
    rows, right = np.array(rows, float), np.array(right)
    penalties = np.array([REGULARISATION] * len(Evidence._fields) + [0])

    def loss(weights):
        odds = np.exp(rows @ weights)
        of_all, of_right = np.bincount(groups, odds), np.bincount(groups, odds * right)
        gradient = rows.T @ (odds / of_all[groups] - odds * right / of_right[groups]) + 2 * penalties * weights
        return np.log(of_all / of_right).sum() + penalties @ weights**2, gradient

    weights = [round(float(weight), 1) for weight in minimize(loss, np.zeros(rows.shape[1]), jac=True).x[:-1]]
    surveys = sorted(best_score(page, weights) for page in pages if not page.key)
    return Evidence(*weights), math.ceil(100 * surveys[(len(surveys) - 1) // 2] + 1) / 100


def best_score(page, weights):
    return max(scores(page.evidence, weights).values(), default=-100)


def answer(page, weights, central):
    return page, [page.is_key(statement) for statement in best_statements(page.evidence, weights, central)]


def report(name, answers):
    hits = [hits for page, hits in answers if page.key]
    first, in_three = fmean(any(each[:1]) for each in hits), fmean(map(any, hits))
    quiet = fmean(not hits for page, hits in answers if not page.key)
    print(f"{name:16}first {first:.2f}  in three {in_three:.2f}  surveys with none {quiet:.2f}")


def compare(pages):
    report("bundled", [answer(page, WEIGHTS, CENTRAL) for page in pages])
    refitted = fit(pages)
    report("refitted", [answer(page, *refitted) for page in pages])
    models = [fit([page for n, page in enumerate(pages) if n % FOLDS != fold]) for fold in range(FOLDS)]
    report("cross-validated", [answer(page, *models[n % FOLDS]) for n, page in enumerate(pages)])
    print("WEIGHTS = {}\nCENTRAL = {}".format(*refitted))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", metavar="SHARED", type=Path)
    data = parser.parse_args().data
    pages = []
    for label in map(json.loads, (data / "labels/key-formulas.jsonl").read_text("utf-8").splitlines()):
        article = read_html((data / "corpus" / label["page"]).read_text("utf-8"))
        pages.append(Page(gather_evidence(Passage(article)), label["key"]))
    compare(pages)


if __name__ == "__main__":
    main()
