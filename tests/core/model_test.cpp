// Random steps, saves and undos in each format, beside a model that is too simple to be wrong.

#include "core/edit/steps.h"
#include "core/tiles/tile_words.h"
#include "core/tiles/turned_tiles.h"
#include "tests/support/fixtures.h"

using namespace loam;
using namespace loam::test;

namespace {

struct Block {
    std::string word = "air";
    std::string sign;

    bool operator==(const Block&) const = default;
};

struct Model {
    explicit Model(Size size) : box{Cell(0), size}, blocks(volumeOf(size)) {}

    explicit Model(const Scene& scene) : Model(scene.level.size())
    {
        box.forEachCell([&](Cell cell) { at(cell).word = wordAt(scene.level, cell); });
        for (const Attachment& each : *scene.state.attachments) {
            at(each.cells().min).sign += nbt::parse(bytesOf(*each.data)).text("Text1");
        }
    }

    Block& at(Cell cell) { return blocks.at(box.indexOf(cell)); }

    Model part(const CellBox& cells)
    {
        Model piece(cells.size());
        piece.put(*this, -cells.min);
        return piece;
    }

    void put(const Model& piece, Cell corner)
    {
        piece.box.moved(corner).clipped(box).forEachCell(
            [&](Cell cell) { at(cell) = piece.blocks[piece.box.indexOf(cell - corner)]; });
    }

    Model turnedBy(const Turn& turn)
    {
        Model result(turn.sizeOf(box.max));
        box.forEachCell([&](Cell cell) {
            const TileKey key = turned(parseTileKey(at(cell).word), turn, *TileTable::standard());
            result.at(turn.cellIn(box.max, cell)) = {wordOf(key), at(cell).sign};
        });
        return result;
    }

    bool operator==(const Model&) const = default;

    CellBox box;
    std::vector<Block> blocks;
};

/// Changes the model, and returns the steps that should do the same.
std::string change(Model& model, Random& random, const std::vector<std::string>& words)
{
    const CellBox box = CellBox::between(randomCell(model.box, random), randomCell(model.box, random));
    const std::string select = "select " + cellText(box.min) + ' ' + cellText(box.max - 1) + '\n';
    const Cell offset = randomCell({Cell(-3), Cell(4)}, random);
    Model piece = model.part(box);
    switch (random.nextInt(8)) {
    case 0: {
        const std::string& word = words[random.nextInt(static_cast<int>(words.size()))];
        box.forEachCell(
            [&](Cell cell) { model.at(cell) = model.at(cell).word == word ? model.at(cell) : Block{word}; });
        return select + "fill " + word;
    }
    case 1:
        model.put(Model(box.size()), box.min);
        return select + "delete";
    case 2:
        model.put(Model(box.size()), box.min);
        model.put(piece, box.min + offset);
        return select + "move " + cellText(offset);
    case 3:
        model.put(piece, box.min + Cell(box.size().x, 0, 0));
        return select + "stack 1 +x";
    case 4:
        model.put(piece.turnedBy(Turn::rotation(1)), box.min + offset);
        return select + "copy\nrotate 90\npaste " + cellText(box.min + offset);
    case 5:
        model.put(Model(box.size()), box.min);
        model.put(piece.turnedBy(Turn::flip(2)), box.min + offset);
        return select + "cut\nflip z\npaste " + cellText(box.min + offset);
    case 6:
        model = model.part({{-2, 0, 0}, model.box.max});
        return "extend -x 2";
    default:
        model = model.part({{1, 0, 0}, model.box.max});
        return "select 1,0,0 " + cellText(model.box.max) + "\ncrop";
    }
}

struct Case {
    const Format* format;
    std::vector<std::string> words;
    std::optional<int> signVersion;
};

Scene randomScene(const Case& each, Random& random)
{
    Scene scene{Level({40, 6, 9}), {}};
    std::vector<Attachment> signs;
    scene.level.bounds().forEachCell([&](Cell cell) {
        const std::string& word = each.words[random.nextInt(static_cast<int>(each.words.size()))];
        scene.level.set(cell, scene.level.addTile(parseTileKey(word)), Author::Hand);
        if (each.signVersion && word != "air" && random.nextInt(5) == 0) {
            signs.push_back(signAt(cell, cellText(cell), *each.signVersion));
        }
    });
    scene.state.attachments = attachedTo(scene.level, std::move(signs));
    return scene;
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void stepsSavesAndUndoAgreeWithTheModel()
    {
        const std::string stairs =
            "minecraft:oak_stairs[facing=east,half=top,shape=inner_left,waterlogged=false]";
        const std::vector<Case> cases{
            {&classicWorldFormat,
             {"air", "rock", "200", "300", "op_air", "53:1", stairs, "rgb:102030"},
             2586},
            {&galaxyFormat, {"air", "rock", "crate", "200", "256", "767", "op_air", "door_air"}},
            {&schematicFormat, {"air", "rock", "53:1", "17:5", "63:3", "700:9"}, 0},
            {&spongeFormat, {"air", "rock", stairs, "minecraft:birch_log[axis=x]", "mod:thing[a=b]"}, 2586},
            {&voxFormat, {"air", "rock", "rgb:102030", "rgb:fe0102"}},
            {&classicFormat, {"air", "rock", "glass", "obsidian"}}};
        Random random(1);
        for (Case each : cases) {
            for (std::string& word : each.words) {
                word = wordOf(parseTileKey(word));
            }
            LevelFile file{randomScene(each, random)};
            for (int save = 0; save < 6; ++save) {
                Model model(file.scene);
                Document document(std::move(file.scene));
                for (int round = 0; round < 10; ++round) {
                    const Model before = model;
                    const int position = document.history().position();
                    const std::string script = change(model, random, each.words);
                    const std::string what = std::string(each.format->key) + ": " + script;
                    runSteps(document, script);
                    QVERIFY2(Model(document.scene()) == model && lightIsRight(document.level()),
                             what.c_str());
                    const int reached = document.history().position();
                    document.goTo(position);
                    QVERIFY2(Model(document.scene()) == before, what.c_str());
                    document.goTo(reached);
                }
                file = {{Level(document.level().snapshot()), document.state()}, file.origin};
                QVERIFY2(each.format->losses({file.scene, file.origin}).blocks.empty(), each.format->name);
                file = decode(encode(file, *each.format));
                QVERIFY2(Model(file.scene) == model, each.format->name);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "model_test.moc"
