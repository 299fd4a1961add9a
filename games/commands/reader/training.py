"""Fits the reader's models. Nothing that the server runs imports this, since it needs scikit-learn."""

from collections import Counter
from collections.abc import Sequence

from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from games.commands.reader import features
from games.commands.reader.examples import Example
from games.commands.reader.model import BIAS, SCALE, Features, Model, Models, share_of

_FEWEST_USES = 3  # A feature that fewer examples have says little about the next message.
_SMALLEST_WEIGHT = 5  # Hundredths. Dropping the rest keeps the file small.
_COST = 1.2  # Of an example that is read wrongly, against that of large weights.


def fit(examples: Sequence[Example]) -> Models:
    messages = [(features.of_message(example.masked), example.label) for example in examples]
    mentions = [
        (features.of_mention(example.masked, mention), "YES" if mention.rank == example.claimed.rank else "NO")
        for example in examples
        if example.claimed
        for mention in example.masked.mentions
    ]
    return Models(_fit(messages), _fit(mentions))


def _fit(samples: Sequence[tuple[Features, str]]) -> Model:
    uses = Counter(feature for found, _ in samples for feature in found)
    sizes = {feature: size for found, _ in samples for feature, size in found.items()}
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(
        {feature: size * share for feature, size in found.items() if uses[feature] >= _FEWEST_USES}
        for found, _ in samples
        for share in [share_of(found)]
    )
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    # liblinear, which does the fitting, takes 32-bit indices and uses one thread.
    machine = LinearSVC(C=_COST, dual=True, random_state=0).fit(matrix, [label for _, label in samples])
    weights = (machine.coef_ * [sizes[name] * SCALE for name in vectorizer.feature_names_]).T.round().astype(int)
    weights[abs(weights) < _SMALLEST_WEIGHT] = 0
    rows = {feature: row for feature, row in zip(vectorizer.feature_names_, weights.tolist(), strict=True) if any(row)}
    rows[BIAS] = [round(bias * SCALE) for bias in machine.intercept_]
    # Between two labels there is one score, which is the second's.
    return Model(tuple(map(str, machine.classes_[-len(machine.intercept_) :])), rows)
