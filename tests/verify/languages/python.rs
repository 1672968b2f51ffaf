use super::reading::{Reading::*, Reported};
use crate::support::verdict;

const PATH: &str = "tests/test_a.py";
const FUNCTION: Reported = Reported { runner: "pytest", unit: PATH, name: "test_a[1-2]" };
const METHOD: Reported = Reported { name: "TestTwo::test_a", ..FUNCTION };
const OTHERS: &[(&str, &str)] = &[
    ("src/cart.py", "def checkout(x):\n    assert x\n\ndef assert_valid(x):\n    return x\n"),
    ("src/shop/__init__.py", "\n"),
    ("src/shop/testing.py", "def same(a, b):\n    if a != b:\n        raise AssertionError\n"),
    (
        "tests/helpers.py",
        "from .deep import *\nfrom circle import *\n\ndef verify(x):\n    print(x)\n\nclass Base:\n    def test_a(self):\n        self.compare(f())\n",
    ),
    ("tests/circle.py", "from helpers import *\n"),
    ("tests/deep.py", "def same(a, b):\n    assert a == b\n"),
    ("tests/garbled.py", "def same(a, b:\n    assert a == b\n"),
    (
        "conftest.py",
        "import pytest\n\n@pytest.fixture\ndef same():\n    def inner(a, b):\n        assert a == b\n    return inner\n",
    ),
];

#[test]
fn an_assertion_is_known_by_what_it_resolves_to() {
    let texts = [
        "def test_a():\n    text = \"\"\"\nab\n\"\"\"\n    assert f(text)\n",
        "def test_a():\n    x = f(\n1)\n# At the margin.\n    assert x\n",
        "async def test_a(\n    x,\n):\n\tassert await f(x)\n",
        "from pytest import raises as boom\ndef test_a():\n    with boom(ValueError):\n        f()\n",
        "import pytest as pt\ndef test_a():\n    if f():\n        pt.fail('no')\n",
        "import numpy as np\nclose = np.testing.assert_allclose\ndef test_a():\n    close(f(), 1)\n",
        "from hamcrest import *\ndef test_a():\n    assert_that(f(), equal_to(1))\n",
        "def test_a(mocker):\n    spy = mocker.spy(a, 'b')\n    f()\n    spy.assert_called_once()\n",
        "def test_a():\n    try:\n        f()\n    except ValueError:\n        return\n    assert False\n",
    ];
    FUNCTION.expect(Asserts, PATH, &texts, OTHERS);
}

#[test]
fn helpers_are_followed_through_files_aliases_and_fixtures() {
    let texts = [
        "def test_a():\n    one(f())\ndef one(x):\n    two(x)\ndef two(x):\n    assert x\n",
        "from helpers import same as eq\ndef test_a():\n    eq(f(), 1)\n",
        "from . import helpers\ndef test_a():\n    helpers.same(f(), 1)\n",
        "import tests.deep\ndef test_a():\n    tests.deep.same(f(), 1)\n",
        "from shop import testing as tm\ndef test_a():\n    tm.same(f(), 1)\n",
        "from functools import partial\nfrom deep import same\nis_one = partial(same, 1)\ndef test_a():\n    is_one(f())\n",
        "def test_a(same):\n    same(f(), 1)\n",
        "def test_a():\n    def done(x):\n        assert x\n    f(done)\n",
    ];
    FUNCTION.expect(Asserts, PATH, &texts, OTHERS);
}

#[test]
fn a_word_in_a_name_is_no_assertion() {
    let texts = [
        "import cart\ndef test_a():\n    cart.checkout([])\n",
        "from cart import *\nfrom numpy import *\ndef test_a():\n    assert_valid(f())\n",
        "from helpers import verify\ndef test_a():\n    verify(f())\n",
        "def assert_equal(a, b):\n    assert_equal(b, a)\ndef test_a():\n    assert_equal(f(), 1)\n",
        "from pytest import raises\ndef test_a():\n    raises = print\n    raises(f())\n",
        "def test_a():\n    expected = f()  # assert expected\n    'assert expected'\n",
        "def test_a():\n    x = f()\n    assert 1 + 1 == 2, x\n",
        "def test_a():\n    def never():\n        assert f()\n    f()\n",
        "def test_a():\n    def stub():\n        raise ValueError\n    f(stub)\n",
        "def test_a():\n    f()\ndef test_ab():\n    assert f()\n",
    ];
    FUNCTION.expect(Idle, PATH, &texts, OTHERS);
}

#[test]
fn a_method_is_found_in_its_own_class_or_in_one_that_it_inherits_from() {
    let asserting = [
        "import unittest\nclass TestTwo(unittest.TestCase):\n    def test_a(self):\n        self.assertEqual(f(), 1)\n",
        "from django.test import TestCase\nclass TestTwo(TestCase):\n    def test_a(this):\n        this.assertContains(f(), 'a')\n",
        "class One:\n    def same(self, x):\n        self.assertIs(x, None)\nclass TestTwo(One):\n    def test_a(self):\n        super().same(f())\n",
        "import helpers\nclass TestTwo(helpers.Base):\n    def compare(self, x):\n        assert x\n",
    ];
    METHOD.expect(Asserts, PATH, &asserting, OTHERS);
    let idle = [
        "class TestOne:\n    def test_a(self):\n        assert f()\nclass TestTwo:\n    def test_a(self):\n        f()\n",
        "import unittest\nclass TestTwo(unittest.TestCase):\n    def assertEqual(self, a, b):\n        pass\n    def test_a(self):\n        self.assertEqual(f(), 1)\n",
        "import unittest\nclass TestTwo(unittest.TestCase):\n    def test_a(self):\n        x = f()\n        self.assertTrue(True)\n",
        "import helpers\nclass TestTwo(helpers.Base):\n    def compare(self, x):\n        pass\n",
    ];
    METHOD.expect(Idle, PATH, &idle, OTHERS);
}

#[test]
fn a_generated_test_does_not_borrow_the_assertion_of_its_neighbour() {
    let neighbour = "class TestTwo:\n    def test_b(self):\n        assert g()\n";
    let makers = [
        "def made(self):\n    f()\nsetattr(TestTwo, 'test_a', made)\n",
        "setattr(TestTwo, 'test_a', lambda self: f())\n",
    ];
    for maker in makers {
        assert_eq!(METHOD.reading((PATH, &format!("{neighbour}{maker}")), OTHERS), Unread, "{maker}");
    }
}

#[test]
fn a_doctest_asserts_what_it_shows() {
    let doctest = Reported { unit: "a.py", name: "a.A.f", ..FUNCTION };
    let file =
        |docstring| format!("class A:\n    def f(self):\n        '''{docstring}'''\n        assert self\n");
    let reading = |docstring| {
        let mut simulation = doctest.simulation(("a.py", &file(docstring)), &[("a.py", &file("Old."))]);
        simulation.request.options.repeat = Some(1);
        verdict(&doctest.proof(simulation))
    };
    assert_eq!(reading("\n>>> A().f()\n1\n"), "SUCCEEDED +a.A.f");
    assert_eq!(reading("\n>>> A().f()\n"), "PARTIAL unproven(a.A.f)");
}

#[test]
fn a_file_that_does_not_parse_proves_nothing_until_a_person_accepts_its_test() {
    let texts =
        ["def test_a():\n    assert f()\n$\n", "from garbled import same\ndef test_a():\n    same(f(), 1)\n"];
    FUNCTION.expect(Unread, PATH, &texts, OTHERS);
    let mut simulation = FUNCTION.simulation((PATH, texts[0]), &[]);
    simulation.request.options.accept = vec!["test_a*".into()];
    assert_eq!(verdict(&FUNCTION.proof(simulation)), "SUCCEEDED +a[1-2]");
}

#[test]
fn code_that_is_nested_without_end_is_unread() {
    let nested = format!("def test_a():\n    assert f(){}\n", " + f()".repeat(50_000));
    assert_eq!(FUNCTION.reading((PATH, &nested), &[]), Unread);
}
