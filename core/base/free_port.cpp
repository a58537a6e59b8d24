#include "base/free_port.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include "base/descriptor.h"
#include "base/error.h"

namespace limno {

int freeLoopbackPort() {
  const Descriptor probe(socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t size = sizeof address;
  auto* general = reinterpret_cast<sockaddr*>(&address);
  if (bind(probe.number(), general, size) != 0 || getsockname(probe.number(), general, &size) != 0)
    throw std::runtime_error(lastSystemError());
  return ntohs(address.sin_port);
}

}  // namespace limno
