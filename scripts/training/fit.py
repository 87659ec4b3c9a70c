"""Fits linear scores and boosted trees to arrays that train.ts wrote. It knows no feature."""

import base64
import json
import sys
from pathlib import Path

import lightgbm
import numpy as np
from scipy import optimize, sparse, special

SEED = 1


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


def store_forest(booster: lightgbm.Booster, names: list[str]) -> dict:
    used: list[str] = []
    columns, jumps, values, roots = [], [], [], []

    def add(node: dict) -> None:
        index = len(values)
        columns.append(0)
        jumps.append(0)
        if "leaf_value" in node:
            values.append(node["leaf_value"])
            return
        name = names[node["split_feature"]]
        if name not in used:
            used.append(name)
        columns[index] = used.index(name)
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
        "features": used,
        "columns": encode(columns, "<u2"),
        "jumps": encode(jumps, "u1"),
        "values": encode(values, "<f4"),
        "roots": encode(roots, "<u4"),
    }


def fit_trees(folder: Path, job: dict) -> dict:
    targets, weights = load(folder, "targets"), load(folder, "weights")
    table = load(folder, "table").reshape(len(targets), -1)
    parameters = {
        "objective": "cross_entropy",
        "seed": SEED,
        "deterministic": True,
        "force_col_wise": True,
        "use_missing": False,
        "max_bin": 63,
        "num_threads": 2,
        "verbose": -1,
        **job["parameters"],
    }
    data = lightgbm.Dataset(table, targets, weight=weights / weights.mean())
    return store_forest(lightgbm.train(parameters, data), job["features"])


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    job = json.loads((folder / "job.json").read_text())
    fit = fit_linear if job["kind"] == "linear" else fit_trees
    (folder / "result.json").write_text(json.dumps(fit(folder, job)))
