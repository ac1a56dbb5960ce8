net_dep = declare_dependency(
  link_with: static_library(
    'net',
    'gk-connection.c',
    'gk-invitation.c',
    'gk-link.c',
    'gk-message.c',
    'gk-net-client.c',
    'gk-net-host.c',
    'gk-net-session.c',
    'gk-rate-limit.c',
    dependencies: [model_dep, enet_dep],
  ),
  dependencies: model_dep,
)
