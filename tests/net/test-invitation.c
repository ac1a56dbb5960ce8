/* Tests of addresses, join codes and the rate limit. */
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
  GkInvitation one, other;

  gk_invitation_generate_code (&one);
  gk_invitation_generate_code (&other);
  g_assert_cmpstr (one.code, !=, other.code);
  g_assert_true (gk_invitation_set_code (&one, " k7m-4 px ", NULL));
  g_assert_cmpstr (one.code, ==, "K7M4PX");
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
  return g_test_run ();
}
