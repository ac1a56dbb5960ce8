gnutls_headers = gnutls_dep.partial_dependency(compile_args: true, includes: true)

net_dep = declare_dependency(
  link_with: static_library(
    'net',
    'gk-connection.c',
    'gk-guess-limit.c',
    'gk-invitation.c',
    'gk-link.c',
    'gk-message.c',
    'gk-net-client.c',
    'gk-net-host.c',
    'gk-net-results.c',
    'gk-net-session.c',
    'gk-rate-limit.c',
    'gk-router.c',
    'gk-tls.c',
    dependencies: [model_dep, devices_dep, enet_dep, gnutls_headers, miniupnpc_dep],
  ),
  dependencies: model_dep,
)
