"""Reads a stream's input topic, and writes its output topic."""

import json
from collections.abc import Sequence
from typing import Any

from confluent_kafka import Consumer, KafkaException, Producer, TopicPartition
from serving import Message
from stream_messages import MESSAGES_A_READ, Record


def raise_if_failed(error: Any, _: Any) -> None:
    if error:
        raise KafkaException(error)


def settings_of(task: Message) -> Message:
    # By default, a client would wait up to ten seconds between its tries to reach a restarting broker.
    return dict(task["client_settings"], log_level=0) | {"reconnect.backoff.max.ms": 1000}


class KafkaReports:
    def __init__(self, task: Message) -> None:
        self.topic = task["output"]
        self.producer = Producer(settings_of(task) | {"linger.ms": 0, "enable.idempotence": True})

    def send(self, message: Message) -> None:
        self.producer.produce(self.topic, json.dumps(message), on_delivery=raise_if_failed)

    def flush(self) -> None:
        self.producer.flush()


class KafkaSource:
    def __init__(self, task: Message, offsets: list[int]) -> None:
        self.consumer = Consumer(
            settings_of(task)
            | {"group.id": task["input"], "enable.auto.commit": False, "fetch.min.bytes": 1_000_000}
            | {"fetch.wait.max.ms": 50, "fetch.queue.backoff.ms": 10, "queued.max.messages.kbytes": 256_000}
            | {"auto.offset.reset": "error"}
        )
        self.consumer.assign([TopicPartition(task["input"], *place) for place in enumerate(offsets)])

    def read(self, seconds: float) -> Sequence[Record]:
        messages: list[Any] = self.consumer.consume(MESSAGES_A_READ, seconds)
        for message in messages:
            raise_if_failed(message.error(), message)
        return messages

    def confirm(self) -> None:
        """A topic keeps its messages either way."""

    def close(self) -> None:
        self.consumer.close()
