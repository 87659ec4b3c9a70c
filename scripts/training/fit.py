"""Fits linear scores, boosted trees and a network to the arrays that train.ts wrote. It knows no feature."""

import base64
import json
import sys
import warnings
from pathlib import Path

import lightgbm
import numpy as np
from scipy import optimize, sparse, special
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

SEED = 1
TREES = {
    "objective": "cross_entropy",
    "num_iterations": 120,
    "learning_rate": 0.08,
    "num_leaves": 31,
    "min_data_in_leaf": 100,
    "lambda_l2": 100,
    "feature_fraction": 0.3,
    "max_bin": 63,
    "use_missing": False,
    "seed": SEED,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 2,
    "verbose": -1,
}
NETWORK = {"units": 32, "rounds": 8, "draws": 120_000, "rate": 0.004, "dropout": 0.2, "decay": 0.05}


def encode(values, dtype) -> str:
    return base64.b64encode(np.asarray(values).astype(dtype).tobytes()).decode()


def load(folder: Path, name: str, dtype: str = "<f4") -> np.ndarray:
    return np.fromfile(folder / name, dtype=dtype)


def load_sparse(folder: Path, name: str, shape: tuple[int, int]) -> sparse.csr_matrix:
    places = (load(folder, f"{name}-rows", "<i4"), load(folder, f"{name}-columns", "<i4"))
    return sparse.csr_matrix((load(folder, f"{name}-values"), places), shape=shape)


def fit_linear(folder: Path, job: dict) -> list[dict]:
    """Logistic regression on mix @ bags, once for each list of folds to leave out."""
    targets, weights, folds = (load(folder, name) for name in ("targets", "weights", "folds"))
    bags = load_sparse(folder, "bags", (job["bags"], job["buckets"]))
    mix = load_sparse(folder, "mix", (len(targets), job["bags"]))
    # Frequent tokens have steep gradients. Scaling them down makes the search converge.
    curvature = bags.power(2).T @ (mix.T @ weights).astype("f4")
    scale = 1 / np.sqrt(0.2 * curvature + job["penalty"])
    results = []
    for left_out in job["leaveOut"]:
        counted = np.where(np.isin(folds, left_out), 0, weights)

        def loss(point: np.ndarray) -> tuple[float, np.ndarray]:
            lexicon = point * scale
            scores = mix @ (bags @ lexicon.astype("f4"))
            errors = counted * (special.expit(scores) - targets)
            value = np.sum(counted * (np.logaddexp(0, scores) - targets * scores), dtype="f8")
            value += job["penalty"] * np.sum(lexicon**2) / 2
            return value, (bags.T @ (mix.T @ errors) + job["penalty"] * lexicon) * scale

        start = np.zeros(job["buckets"])
        found = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 50})
        lexicon = found.x * scale
        step = float(np.abs(lexicon).max() / 127)
        results.append({"weights": encode(np.round(lexicon / step), "i1"), "scale": step})
    return results


def store_forest(booster: lightgbm.Booster) -> dict:
    columns, jumps, values, roots = [], [], [], []

    def add(node: dict) -> None:
        index = len(values)
        columns.append(0)
        jumps.append(0)
        if "leaf_value" in node:
            values.append(node["leaf_value"])
            return
        columns[index] = node["split_feature"]
        # Features are 32-bit, so the threshold must round down to split them the same way.
        threshold = np.float32(node["threshold"])
        if float(threshold) > node["threshold"]:
            threshold = np.nextafter(threshold, np.float32(-np.inf))
        values.append(threshold)
        add(node["left_child"])
        jumps[index] = len(values) - index
        add(node["right_child"])

    for tree in booster.dump_model()["tree_info"]:
        roots.append(len(values))
        add(tree["tree_structure"])
    return {
        "columns": encode(columns, "u1"),
        "jumps": encode(jumps, "u1"),
        "values": encode(values, "<f4"),
        "roots": encode(roots, "<u4"),
    }


def fit_trees(table, targets, weights, **changes) -> lightgbm.Booster:
    data = lightgbm.Dataset(table, targets, weight=weights / weights.mean())
    return lightgbm.train({**TREES, **changes}, data)


def discount_short_answers(table, targets, weights, pages) -> np.ndarray:
    """Many answers stop halfway through their page. Those would teach the model to stop too."""
    rough = fit_trees(table, targets, weights, num_iterations=30, learning_rate=0.2, num_leaves=8)
    wanted = np.bincount(pages, weights * targets)
    found = np.bincount(pages, weights * (rough.predict(table) > 0.4))
    trust = np.clip(2 * wanted / (wanted + found + 1e-9), 0.15, 1.3) ** 2
    trust[0] = 1
    return weights * trust[pages]


def fit_network(table, targets, weights) -> dict:
    """The scaling here is that of askNetwork."""
    squashed = np.sign(table) * np.log1p(np.abs(table))
    means, deviations = squashed.mean(0, dtype="f8"), squashed.std(0, dtype="f8") + 1e-3
    inputs = np.clip((squashed - means) / deviations, -4, 4).astype("f4")
    random = np.random.default_rng(SEED)
    network = MLPClassifier(
        (NETWORK["units"],),
        alpha=NETWORK["decay"],
        batch_size=256,
        max_iter=1,
        warm_start=True,
        random_state=SEED,
    )
    # Each round is one pass over a new draw, by weight, with some inputs blanked.
    warnings.simplefilter("ignore", ConvergenceWarning)
    for done in range(NETWORK["rounds"]):
        rows = random.choice(len(targets), NETWORK["draws"], p=weights / weights.sum())
        shown = random.random((len(rows), table.shape[1]), dtype="f4") > NETWORK["dropout"]
        labels = random.random(len(rows)) < targets[rows]
        network.set_params(learning_rate_init=NETWORK["rate"] * 0.6**done)
        network.fit(inputs[rows] * shown / np.float32(1 - NETWORK["dropout"]), labels)
    (hidden, output), (hidden_bias, bias) = network.coefs_, network.intercepts_
    return {
        "means": encode(means, "<f4"),
        "deviations": encode(deviations, "<f4"),
        "units": encode(np.column_stack([hidden.T, hidden_bias, output]), "<f4"),
        "bias": float(bias[0]),
    }


def fit_judges(folder: Path, _job: dict) -> dict:
    targets, pages = load(folder, "targets"), load(folder, "pages", "<i4")
    table = load(folder, "table").reshape(len(targets), -1)
    if table.shape[1] > 256:
        sys.exit("A tree stores its feature in one byte, so there can be at most 256")
    weights = discount_short_answers(table, targets, load(folder, "weights"), pages)
    return {
        "forest": store_forest(fit_trees(table, targets, weights)),
        "network": fit_network(table, targets, weights),
    }


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    job = json.loads((folder / "job.json").read_text())
    fit = fit_linear if job["kind"] == "linear" else fit_judges
    (folder / "result.json").write_text(json.dumps(fit(folder, job)))
