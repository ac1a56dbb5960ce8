/* Tests of addresses, join codes and the rate limit. */
#include "net/gk-guess-limit.h"
#include "net/gk-invitation.h"
#include "net/gk-rate-limit.h"

static void
test_addresses_are_taken_as_people_type_them (void)
{
  static const struct
  {
    const char *typed, *host;
    int port;
  } cases[] = {
    { " 192.168.1.20 ", "192.168.1.20", 1 },
    { "den.local:5000\n", "den.local", 5000 },
    { "１０.０.０.２：８０", "10.0.0.2", 80 },
    { "" },
    { ":5000" },
    { "den:" },
    { "den:0" },
    { "den:65536" },
    { "den:80x" },
    { "my computer" },
    { "::1" },
    { "[::1]:5000" },
    { "http://den" },
    { "192,168,1,20" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      GkInvitation invitation = { .port = 1 };

      g_assert_cmpint (gk_invitation_set_address (&invitation, cases[i].typed, &error), ==,
                       cases[i].host != NULL);
      if (error != NULL)
        continue;
      g_assert_cmpstr (invitation.host, ==, cases[i].host);
      g_assert_cmpint (invitation.port, ==, cases[i].port);
    }
}

static void
test_codes_differ_and_ignore_case_and_spacing (void)
{
  g_autofree char *shown = NULL;
  GkInvitation one, other;

  gk_invitation_generate_code (&one);
  gk_invitation_generate_code (&other);
  g_assert_cmpstr (one.code, !=, other.code);
  g_assert_cmpuint (strlen (one.code) * 5, >=, 60);
  g_assert_true (gk_invitation_set_code (&one, " k7m-4 px2b 9qrt ", NULL));
  g_assert_cmpstr (one.code, ==, "K7M4PX2B9QRT");
  shown = gk_invitation_format_code (&one);
  g_assert_cmpstr (shown, ==, "K7M4-PX2B-9QRT");
  g_assert_true (gk_invitation_set_code (&one, "K7M4PX", NULL));
  g_assert_false (gk_invitation_set_code (&one, "K7M4P", NULL));
  g_assert_false (gk_invitation_set_code (&one, "äöå", NULL));
}

static void
test_a_budget_is_earned_back_up_to_its_burst (void)
{
  GkRateLimit budget = { 10, 3 };

  g_assert_true (gk_rate_limit_spend (&budget, 3, 1000));
  g_assert_false (gk_rate_limit_spend (&budget, 1, 1009));
  g_assert_true (gk_rate_limit_spend (&budget, 1, 1010));
  g_assert_false (gk_rate_limit_spend (&budget, 4, 9000));
}

static void
test_each_caller_has_their_own_guesses (void)
{
  g_autoptr (GkGuessLimit) limit = gk_guess_limit_new ();

  for (int i = 0; i < 5; i++)
    {
      g_assert_true (gk_guess_limit_allows (limit, 1, 0));
      gk_guess_limit_note_failure (limit, 1, 0);
    }
  gk_guess_limit_note_failure (limit, 2, G_USEC_PER_SEC);
  g_assert_false (gk_guess_limit_allows (limit, 1, G_USEC_PER_SEC));
  g_assert_true (gk_guess_limit_allows (limit, 2, G_USEC_PER_SEC));
  g_assert_true (gk_guess_limit_allows (limit, 1, 3 * G_TIME_SPAN_SECOND));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/invitation/addresses-are-taken-as-people-type-them",
                   test_addresses_are_taken_as_people_type_them);
  g_test_add_func ("/invitation/codes-differ-and-ignore-case-and-spacing",
                   test_codes_differ_and_ignore_case_and_spacing);
  g_test_add_func ("/invitation/a-budget-is-earned-back-up-to-its-burst",
                   test_a_budget_is_earned_back_up_to_its_burst);
  g_test_add_func ("/invitation/each-caller-has-their-own-guesses",
                   test_each_caller_has_their_own_guesses);
  return g_test_run ();
}
