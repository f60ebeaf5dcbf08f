"""Key phrases and phrase counts of JSON Lines documents, a phraserank process for each partition.

    spark-submit keyphrases.py INPUT OUTPUT [PARTITIONS]

Writes OUTPUT/keyphrases and OUTPUT/counts. Every worker needs `phraserank` and `node` on its PATH.
"""

import os
import sys

from pyspark import SparkContext


def through(lines, command):
    # By default pipe() passes on no PATH, and takes a failed command's partial output for a result.
    return lines.pipe(command, env={"PATH": os.environ["PATH"]}, checkCode=True)


def main(source, target, partitions=None):
    with SparkContext(appName="phraserank") as spark:
        documents = spark.textFile(source)
        if partitions:
            documents = documents.repartition(int(partitions))
        # Spark already runs a task on each core.
        options = "--input jsonl --workers 1"
        through(documents, f"phraserank extract {options} --format jsonl").saveAsTextFile(f"{target}/keyphrases")
        through(documents, f"phraserank count {options}").saveAsTextFile(f"{target}/counts")


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(*sys.argv[1:])
