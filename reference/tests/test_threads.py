import asyncio
import threading

import pytest

from minirig.core.threads import in_thread


def test_a_function_that_blocks_holds_up_no_other():
    async def both():
        await in_thread(int)  # leaves a thread idle, for the first to take
        gate = threading.Event()
        return await asyncio.gather(in_thread(lambda: gate.wait(30)), in_thread(gate.set))

    assert asyncio.run(both()) == [True, None]


def test_threads_are_kept_and_outlive_a_failure():
    async def many():
        with pytest.raises(ZeroDivisionError):
            await in_thread(lambda: 1 / 0)
        return {await in_thread(threading.current_thread) for _ in range(200)}

    assert len(asyncio.run(many())) < 200
