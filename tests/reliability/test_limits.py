# mypy: allow-untyped-defs, allow-untyped-calls, no-check-untyped-defs
"""An input past each limit gets a message with its place, under a 4 GB cap on memory. It prints each one's time."""

import re
import resource
import struct
import unittest
import zlib
from pathlib import Path

from engine_case import EngineCase

ROOT = Path(__file__).resolve().parents[2]
MIB = 1 << 20
IMAGE = "resource/tamakaze/img/plain.png"
LONG_TEXT = 'let text = "x"; loop (21) { text = text ~ text; }'
SHARED = "let a = [1]; let b = [1]; loop (200) { a = [a, a]; b = [b, b]; }"
PATTERN = f'DefinePatternA1(0, "{IMAGE}", 0, 0, 1, 1, 1, 0, false);'
EFFECT = 'ObjShader_SetShaderF(ObjShader_Create(), "file");'
TECHNIQUE = "technique T { pass P { PixelShader = compile ps_3_0 Paint(); } }"
SHEET = 'LoadEnemyShotData("file");'
ENDLESS = "this loop never ends"
# Only C++ can reach these, so their tests are in C++.
ELSEWHERE = {"nestedMessages", "waitingSoundOrders"}


def bitmap(width, height):
    return b"BM" + struct.pack("<IIIIiiHH24x", 54, 0, 54, 40, width, height, 1, 24)


def wave(rate):
    return b"RIFF" + struct.pack("<I8sIHHIIHH4sI2x", 38, b"WAVEfmt ", 16, 1, 1, rate, 2 * rate, 2, 16, b"data", 2)


def archive(table):
    packed = zlib.compress(table, 1)
    return b"ArchiveFile" + struct.pack("<IBI", 1, 1, len(packed)) + packed


class LimitCase(EngineCase):
    def refuses(self, code, message, file=None, top="", status=1, command=("run", "--headless", "--frames", "70")):
        """`file` is the contents of the file named so, or its size."""
        self.write("a.dnh", f"#TouhouDanmakufu[Stage]\n{top}\n@Initialize {{ {code} }}")
        if file is not None:
            with open(self.write("file", b"" if isinstance(file, int) else file), "ab") as written:
                written.truncate(file if isinstance(file, int) else None)
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        output = self.finish(self.start(*command, "a.dnh", caps={resource.RLIMIT_AS: 4 << 30}), status)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        print(f"{sum(after[:2]) - sum(before[:2]):5.1f} s  {self._testMethodName}: {code[:70]!r}", flush=True)
        self.assertRegex(output[-5000:], rf"(?m)^(log: |[\w.]+(:\d+:\d+)?: (error|warning): .*){message}")
        return output

    def warns(self, code, message, file=None, top=""):
        return self.refuses(code, message, file, top, status=0)


class Quick(LimitCase):
    def test_each_limit_has_a_test_and_a_line_in_the_manual(self):
        manual = (ROOT / "docs/reliability.md").read_text()
        tested = "_".join(dir(Quick) + dir(Slow)).split("_")
        for name in re.findall(r"constexpr \S+ (\w+) =", (ROOT / "src/base/limits.hpp").read_text()):
            self.assertTrue(name in tested or name in ELSEWHERE, f"no test for {name}")
            self.assertTrue(f"`{name}`" in manual, f"no line for {name}")

    def test_fileBytes(self):
        self.warns('LoadSound("file");', "limit of 512 MiB", 512 * MIB + 1)

    def test_textFileBytes(self):
        for code in 'LoadScript("file");', SHEET, 'ObjFile_Open(ObjFile_Create(OBJ_FILE_TEXT), "file");':
            self.refuses(code, "32 MiB", 32 * MIB + 1)

    def test_unpackedBytes(self):
        entry = struct.pack("<II2sIIII", 0, 1, b"x\0", 1, 513 * MIB, 9, 0)
        self.warns('AddArchiveFile("file"); LoadSound("x");', "512 MiB", archive(struct.pack("<I", 26) + entry))

    def test_archiveTableBytes(self):
        self.warns('AddArchiveFile("file");', "limit of 16 MiB", archive(bytes(17 * MIB)))

    def test_arrayLength(self):
        self.refuses('let a = "x"; loop { a = a ~ a; }', "at most 67108864 elements")

    def test_arrayNesting(self):
        self.refuses('loop { SetCommonData("a", [GetCommonData("a", 1)]); }', "at most 256 deep")

    def test_syntaxNesting(self):
        self.refuses("WriteLog(" + "(" * 9999 + "1" + ")" * 9999 + ");", "nest")
        self.refuses('LoadDefinitions("file");', "256 deep", "[" * 9999)
        self.refuses(EFFECT, "nest", "float a = " + "(" * 9999)

    def test_syntaxHeight(self):
        self.refuses("WriteLog(1" + " + 1" * 99999 + ");", "2000 operations")

    def test_syntaxErrors(self):
        self.assertLess(self.refuses("let;\n" * 999, "expected", command=["check"]).count("error:"), 53)

    def test_warningsPerFile(self):
        self.assertEqual(self.warns(SHEET, "an id", "ShotData { }\n" * 999).count("an id"), 20)

    def test_includeNesting(self):
        for i in range(201):
            self.write(f"part{i}", f'#include "part{i + 1}"')
        self.refuses("", "more than 200 deep", top='#include "part0"')

    def test_eventNesting_nestedScripts(self):
        self.refuses("NotifyEventAll(EV_USER, 0);", "more than 200 deep", top="@Event { NotifyEventAll(EV_USER, 0); }")
        self.refuses('LoadScript("file");', "more than 200 deep", 'LoadScript("file");')

    def test_formatWidth(self):
        self.refuses('vtos("10001d", 1);', "10000 places")

    def test_scriptArguments(self):
        self.refuses("SetScriptArgument(GetOwnScriptID(), 65536, 1);", "from 0 to 65535")

    def test_handlerArguments(self):
        self.refuses('ObjShot_SetHandler(CreateShotA1(9, 9, 0, 0, 1, 0), "homing", -1, [1, 2, 3, 4, 5, 6, 7, 8, 9]);',
                     "8")

    def test_itemsFromOneLaser(self):
        self.warns("""let laser = CreateStraightLaserA1(9, 9, 0, 200, 9, 99, 1, 0);
            ObjLaser_SetItemDistance(laser, 0.001); ObjShot_ToItem(laser);""",
                   r"30000000\.", top="@MainLoop { WriteLog(GetScore()); }")

    def test_imageSide_imagePixels(self):
        self.warns('LoadTexture("file");', "16385 by 1 pixels", bitmap(16385, 1))
        self.warns('LoadTexture("file");', "8193 by 8192 pixels", bitmap(8193, 8192))

    def test_vertices(self):
        self.refuses("ObjPrim_SetVertexCount(ObjPrim_Create(OBJ_PRIMITIVE_2D), 2 ^ 24 + 1);", "16777216 vertices")

    def test_trajectorySteps(self):
        self.refuses("ObjTrajectory3D_SetComplementCount(ObjPrim_Create(OBJ_TRAJECTORY_3D), 1001);", "1000 steps")

    def test_shaderBytes_shaderTechniques_shaderValues_shaderSamplers(self):
        self.refuses(EFFECT, "1048576 bytes", " " * (MIB + 1))
        self.refuses(EFFECT, "256 techniques", "".join(f"technique T{i} {{ pass P {{ }} }}" for i in range(257)))
        self.refuses(EFFECT, "1000 numbers", "float a[1001]; float4 Paint() : COLOR { return a[0]; }" + TECHNIQUE)
        samplers, total = (part.join(form.format(i) for i in range(17))
                           for part, form in (("\n", "sampler s{};"), (" + ", "tex2D(s{}, uv)")))
        self.refuses(EFFECT, "16 samplers",
                     f"{samplers} float4 Paint(float2 uv : TEXCOORD0) : COLOR {{ return {total}; }} {TECHNIQUE}")

    def test_fontSize_textBorderWidth_textCharacters(self):
        label = 'let o = ObjText_Create(); ObjText_SetText(o, "x");'
        self.warns(label + """ObjText_SetFontSize(o, 10 ^ 9); ObjText_SetFontBorderType(o, BORDER_FULL);
            ObjText_SetFontBorderWidth(o, 10 ^ 9); WriteLog(ObjText_GetTotalHeight(o) < 1024 + 3 * 128);""", "true")
        self.warns(label + LONG_TEXT + "ObjText_SetText(o, text); WriteLog(ObjText_GetTotalWidth(o));", r"10000000\.")

    def test_soundFramesPerSecond(self):
        self.warns('LoadSound("file");', "384000 Hz", wave(384001))

    def test_trackKeys_keyFrames(self):
        play = "ObjAnim_Play(ObjText_Create(), TRACK_ANGLE, keys, 1);"
        self.refuses("let keys = [1, 1]; loop (20) { keys = keys ~ keys; }" + play, "1000000 keys")
        self.refuses("let keys = [10 ^ 9 + 1, 1];" + play, "1000000000 frames")

    def test_patternIds_burstPieces_advancedTicks(self):
        self.refuses(PATTERN.replace("(0", "(2 ^ 20"), "to 1048575")
        self.refuses(PATTERN + 'DefineBurst("a", 0, 1, 10001, 0, 1, 9, 0);', "10000 pieces")
        self.refuses(PATTERN + "ObjSprite_Advance(ObjSprite_Create(0, 0, 0), 100001);", "100000 ticks")

    def test_mapCells_mapLayers_cellsInView_tileNumbers(self):
        self.refuses("ObjTileMap_Create(8193, 8192, 8, 8, 1);", "67108864 cells")
        self.refuses("ObjTileMap_Create(1, 1, 8, 8, 257);", "256 layers")
        self.refuses("ObjTileMap_SetView(ObjTileMap_Create(1, 1, 8, 8, 1), 99999, 99999);", "2097152 cells")
        self.refuses("ObjTileMap_SetAttribute(ObjTileMap_Create(1, 1, 8, 8, 1), 0, 2 ^ 20, 0);", "to 1048575")

    def test_a_huge_shot_id_costs_no_memory(self):
        self.warns(SHEET + "WriteLog(GetShotDataInfoA1(2147483647, TARGET_ENEMY, INFO_RECT)[2]);", r"7\.",
                   f'shot_image = "{IMAGE}"\nShotData {{ id = 2147483647 rect = (0, 0, 7, 7) }}')


class Slow(LimitCase):
    def test_scriptTokens(self):
        self.refuses("", "2000000 words", top="let a = 0;" + "a++;" * (7 * MIB))
        self.refuses("", "2000000 words", "a++;" * 400_000, top="let a = 0;" + "a++;" * 400_000 + '\n#include "file"')
        self.refuses("", "32 MiB", " " * 17 * MIB, top=" " * 17 * MIB + '\n#include "file"')

    def test_scriptSteps(self):
        for code in ["loop { }", "loop { yield; }", 'loop { WriteLog(""); }', 'loop { GetFilePathList("./"); }',
                     'loop { SaveCommonDataAreaA2("", "save"); }', 'loop { LoadScript("file"); }',
                     'loop { ReloadEnemyShotData("script/default_system/Default_ShotData.txt"); }',
                     "let o = ObjEnemy_Create(OBJ_ENEMY); ascent (i in 1..10^9) { ObjMove_AddPatternA1(o, i, 1, 1); }",
                     "let o = ObjPrim_Create(OBJ_PRIMITIVE_2D); loop { ObjPrim_SetVertexCount(o, 99999); }",
                     LONG_TEXT + "let o = ObjFile_Create(OBJ_FILE_TEXT); loop { ObjFileT_AddLine(o, text); }",
                     "let a = [1]; loop (20) { a = a ~ a; } let b = a ~ []; while (a == b) { }"]:
            self.refuses(code, ENDLESS, "")

    def test_scriptFrameBytes(self):
        self.refuses("Deeper();", "512 MB", top="function Deeper { return Deeper() + 1; }")
        self.refuses("loop { Idle(); }", "512 MB", top="task Idle { yield; }")

    def test_scriptBytes(self):
        self.refuses(LONG_TEXT + "let all = []; loop { all = all ~ [text ~ text]; }", "1024 MB")

    def test_arrays_that_share_their_parts(self):
        self.refuses(SHARED + "WriteLog(a == b);", "too large to compare")
        self.refuses(SHARED + "WriteLog(a);", "too large to turn into text")
        self.refuses(SHARED + 'SetCommonData("a", a); SaveCommonDataAreaA2("", "save");', "256 MiB")

    def test_objects(self):
        self.refuses("loop { ObjSound_Create(); }", "8000000 objects")
        self.refuses("loop { CreateShotA1(9, 9, 0, 0, 1, 0); }", "(8000000 objects|memory)")

    def test_gameBytes(self):
        for code in ["loop { CreateCurveLaserA1(9, 9, 0, 0, 50, 9, 1, 0); }",
                     "loop { ObjTileMap_Create(4000, 4000, 8, 8, 1); }"]:
            self.refuses(code, "(3072 MB|out of memory)")

    def test_filesSearched(self):
        for i in range(50001):
            self.write(f"many/{i}", "")
        self.assertIn("more than 50000 files", self.finish(self.start("run", "--headless", "."), 1))


if __name__ == "__main__":
    unittest.main()
