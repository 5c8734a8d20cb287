// Reads the HTTP request out of any client's arguments, so that one rule serves them all.

#include "base/strings.h"
#include "lower/described.h"
#include "lower/escapes.h"

namespace guard {
namespace {

HttpRequest read_url(std::string_view url, std::string_view default_host) {
  const size_t scheme = url.find("://");
  const bool has_scheme = scheme != std::string_view::npos && scheme < url.find_first_of("/?");
  if (!has_scheme && !default_host.empty()) {
    return {.host = std::string(default_host), .path = cat(url.starts_with('/') ? "" : "/", url)};
  }
  url.remove_prefix(has_scheme ? scheme + 3 : 0);
  const std::string_view authority = url.substr(0, url.find_first_of("/?#"));
  const std::string_view host = authority.substr(authority.rfind('@') + 1);
  const std::string_view path = url.substr(authority.size());
  // httpie reads `:9200/x` as this machine.
  return {.host = cat(host.starts_with(':') ? "localhost" : "", to_lower(host)),
          .path = cat(path.starts_with('/') ? "" : "/", path.substr(0, path.find('#')))};
}

}  // namespace

void Described::add_requests() {
  for (const compiled::Request* described : each(description_->requests())) {
    if (!holds(described->when())) continue;
    const std::vector<Word> method = select(described->method());
    std::vector<Word> body = select(described->body());
    for (Word& part : body) {
      if (part.view().starts_with('@')) part.text = content_of({part.text.substr(1)});
    }
    for (const Word& url : select(described->url())) {
      HttpRequest request = read_url(url.view(), view(described->host()));
      request.method = !method.empty() ? to_upper(method.back().view()) : body.empty() ? "GET" : "POST";
      request.body = join_words(body).str();
      lowering_.budget.spend_on_bytes(request.body.size());
      invocation_.requests.push_back(std::move(request));
    }
    return;
  }
}

}  // namespace guard
