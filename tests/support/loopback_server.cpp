#include "support/loopback_server.h"

#include <fmt/format.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <cstdlib>
#include <stdexcept>

namespace limno {

LoopbackServer::LoopbackServer(Handler handler)
    : handler_(std::move(handler)), listener_(socket(AF_INET, SOCK_STREAM, 0)) {
  for (const char* name :
       {"http_proxy", "https_proxy", "all_proxy", "no_proxy", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"})
    unsetenv(name);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (bind(listener_.number(), generic, size) != 0 || listen(listener_.number(), 8) != 0 ||
      getsockname(listener_.number(), generic, &size) != 0) {
    throw std::runtime_error("can't listen on loopback");
  }
  port_ = ntohs(address.sin_port);
  thread_ = std::thread([this] { serve(); });
}

LoopbackServer::~LoopbackServer() {
  stopping_ = true;
  thread_.join();
}

std::string LoopbackServer::url(const std::string& path) const {
  return fmt::format("http://127.0.0.1:{}{}", port_, path);
}

std::vector<std::string> LoopbackServer::requests() const {
  const std::lock_guard lock(mutex_);
  return requests_;
}

void LoopbackServer::serve() {
  while (!stopping_) {
    pollfd waiting{listener_.number(), POLLIN, 0};
    if (poll(&waiting, 1, 10) <= 0) continue;
    const Descriptor client(accept(listener_.number(), nullptr, nullptr));
    std::string request;
    for (char byte = 0; !request.ends_with("\r\n\r\n") && recv(client.number(), &byte, 1, 0) == 1;)
      request += byte;
    const std::lock_guard lock(mutex_);
    requests_.push_back(request);
    const std::string response = handler_(request);
    send(client.number(), response.data(), response.size(), MSG_NOSIGNAL);
  }
}

std::string httpResponse(const std::string& status, const std::string& body, const std::string& headers) {
  return fmt::format("HTTP/1.1 {}\r\nConnection: close\r\nContent-Length: {}\r\n{}\r\n{}", status,
                     body.size(), headers, body);
}

}  // namespace limno
