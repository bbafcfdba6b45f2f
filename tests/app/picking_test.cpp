#include "tests/support/editor_fixture.h"

using namespace loam;
using namespace loam::test;

class PickingTest : public EditorFixture {
    Q_OBJECT

private slots:
    /// CTest runs this at scale factors 1, 1.5 and 2.
    void theBlockDrawnUnderThePointerIsTheOnePicked()
    {
        step("box 47,15,47 47,21,47 red_wool");
        step("box 9,21,9 9,21,9 red_wool"); // From above, the axis mark covers that corner.
        for (const char* name : {"perspective", "top", "front", "side"}) {
            window().action(name)->trigger();
            const bool fromAbove = name == std::string_view("top");
            const glm::vec3 face =
                name == std::string_view("side") ? glm::vec3(48, 18.5f, 47.5f) : glm::vec3(47.5f, 18.5f, 48);
            const glm::vec3 point = fromAbove ? groundAt(9, 9) : face;
            const QColor drawn = pixelAt(point, 0);
            QVERIFY2(drawn.red() > 2 * drawn.green(), name);
            hover(point);
            QCOMPARE(cellText(view().mode().aim().value().cell), fromAbove ? "9,21,9" : "47,18,47");
        }
    }
};

LOAM_WINDOW_TEST_MAIN(PickingTest)
#include "picking_test.moc"
