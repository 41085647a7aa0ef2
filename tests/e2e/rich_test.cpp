#include "base/library_calls.hpp"
#include "tests/e2e/phone.hpp"
#include "tests/support/pictures.hpp"

namespace mangala {
namespace {

TEST_SUITE_BEGIN("page");

TEST_CASE("a page shows formatting and pictures, with and without scripts, and its answers count") {
  test::Phone phone;
  const std::string step = R"({"id": "s", "type": "quiz",
      "text": {"markdown": "Is <i>**this**</i> ***red***?\n- one\n- 3 * 4"},
      "choices": [{"text": {"markdown": "*Yes*"}, "correct": true}, {"text": "No"}], )" +
                           test::picture_key(as_png(test::flag_bitmap(40, 30)), "A <b> flag") + "}";
  write_file_atomically(phone.file("pack.json"), test::pack_with_steps(step));
  const std::filesystem::path page = phone.export_page(phone.file("pack.json"), {"--lang", "en"});
  phone.browser.open(page, "#step=l/s");
  phone.expect("headline", "Is <i>this</i> red?\n- one\n- 3 * 4");
  phone.tap("picture");
  phone.expect("enlarged", "A <b> flag");
  phone.expect_true(
      "((box, pen) => String(pen.getImageData((box.x + box.width / 2 - 40) * devicePixelRatio,"
      "  (box.y + box.height / 2 - 40) * devicePixelRatio, 1, 1).data) === '255,0,0,255')("
      "document.querySelector('[data-id=enlarged]').getBoundingClientRect(),"
      "document.querySelector('canvas').getContext('2d'))");
  phone.tap("close");
  phone.tap("option.1");
  phone.tap("continue");
  phone.tap("hand-in");
  phone.give_name("Ada", "7");
  phone.tap("mine");
  CHECK(phone.reported_pupil(phone.file("pack.json")).at("right_first_time") == 1);

  // The page's library and the programs' must find the same words.
  for (const std::string line :
       {"a *a* **a** ***a*** a", "a **a *a* a** a", "a *a **a** a* a", "a a*a*a**a**a a",
        "a **a* a", "a *a** a", "a * a * a", "a a**a*a a", "a ***a** a* **** a"}) {
    CHECK(phone.browser.evaluate("withEmphasisNamed('" + line + "')") == with_emphasis_named(line));
  }

  phone.browser.forbid_scripts();
  phone.browser.open(page);
  const auto texts = [&](const std::string& selector) {
    return phone.browser.evaluate("Array.from(document.querySelectorAll('article " + selector +
                                  "'), (each) => each.alt || each.textContent).join('|')");
  };
  CHECK(texts("strong") == "this|red");
  CHECK(texts("em") == "red|Yes");
  CHECK(texts("li") == "one|3 * 4");
  CHECK(texts("i").empty());
  CHECK(texts("img") == "A <b> flag");
}

TEST_SUITE_END();

}  // namespace

}  // namespace mangala
