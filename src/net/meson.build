net_dep = declare_dependency(
  link_with: static_library(
    'net',
    'gk-budget.c',
    'gk-invitation.c',
    'gk-link.c',
    'gk-message.c',
    'gk-session.c',
    'gk-session-friend.c',
    'gk-session-host.c',
    dependencies: [model_dep, enet_dep],
  ),
  dependencies: model_dep,
)
