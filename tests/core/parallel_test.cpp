#include "core/base/parallel.h"
#include "core/base/priority.h"

#include <QTest>

#include <sys/resource.h>

#include <thread>

using namespace loam;
using namespace std::chrono_literals;

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void theCallerKeepsItsPriorityWhenItHelpsAnInnerLoop()
    {
        const int before = getpriority(PRIO_PROCESS, 0);
        const std::thread::id caller = std::this_thread::get_id();
        lowerHelperPriority();
        for (int round = 0; round < 100; ++round) {
            parallelFor(2, [caller](std::size_t) {
                // The caller is done first, and then takes from the helper's loop.
                parallelFor(std::this_thread::get_id() == caller ? 2 : 20,
                            [](std::size_t) { std::this_thread::sleep_for(100us); });
            });
        }
        QCOMPARE(getpriority(PRIO_PROCESS, 0), before);
    }
};

QTEST_GUILESS_MAIN(ParallelTest)
#include "parallel_test.moc"
