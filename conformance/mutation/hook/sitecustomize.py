"""Starts coverage in the agent. SIGUSR2 makes it save and exit, since the suite would kill it unsaved."""

import os
import signal

import coverage

if included := os.environ.pop("MUTATION_INCLUDE", ""):
    measurement = coverage.Coverage(
        os.environ["MUTATION_DATA"],
        data_suffix=True,
        auto_data=True,
        branch=True,
        include=included.split(":"),
    )
    measurement.set_option("run:disable_warnings", ["no-data-collected"])

    def save_and_exit(*_: object) -> None:
        measurement.stop()
        measurement.save()
        os._exit(0)

    signal.signal(signal.SIGUSR2, save_and_exit)
    measurement.start()
